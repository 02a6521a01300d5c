// A score track from 0 to 99, with a row for the hundreds and one for the rounds.

#import "common.typ": data
#import "leaflet.typ": *

#show: leaflet.with("Score track")

#let across = 10
#let rows-of-rounds = if data.rounds > 1 { calc.ceil(data.rounds / across) } else { 0 }
#let side = calc.min(width / across, (room - 32 * unit) / (across + 1 + rows-of-rounds))
#let wall = 0.8 * unit + black

#let space(number, marked, ..place) = grid.cell(
  ..place,
  fill: if marked { highlight } else { tint },
  text(0.36 * side, if marked { black } else { faint }, weight: if marked { 700 } else { 400 }, str(number)),
)

#let spaces(count, ..cells) = align(center, box(stroke: wall, grid(
  columns: (side,) * count,
  rows: side,
  align: center + horizon,
  stroke: 0.15 * unit + faint,
  ..cells,
)))

#let caption(title, advice) = block(above: 6 * unit, below: 3 * unit)[
  #text(accent, strong(title)) #h(0.5em) #text(faint, advice)
]

// It winds to and fro, so that a marker never has to jump.
#spaces(
  across,
  ..range(across * across).map(points => {
    let (row, step) = (calc.quo(points, across), calc.rem(points, across))
    space(points, calc.rem(points, 5) == 0, x: if calc.odd(row) { across - 1 - step } else { step }, y: row)
  }),
  ..range(1, across).map(row => {
    let start = if calc.odd(row) { 0 } else { 1 }
    grid.hline(y: row, start: start, end: start + across - 1, stroke: wall)
  }),
)

#caption("Hundreds")[Your score is where your score marker stands, plus where your hundreds marker does.]
#spaces(across, ..range(-100, 900, step: 100).map(points => space(points, points == 0)))

#if data.rounds > 1 {
  caption("Round")[Move the round marker on as each round begins.]
  spaces(calc.min(across, data.rounds), ..range(data.rounds).map(round => space(round + 1, round == 0)))
}
