// One page for a publisher. The picture of a played game takes whatever room the words leave.

#import "common.typ": data, picture
#import "leaflet.typ": *
#import "reading.typ": *

#show: leaflet.with("Sell sheet", has-title: true)

#let (about, rules) = (data.about, data.text)
#let head(body) = block(below: 0.9em, text(5.4 * unit, accent, font: display, weight: "bold", body))
#let most-components = 18

#let opening = {
  block(below: 5 * unit, title(19 * unit))
  facts(4 * unit)
  if about.author != "" { text(4.2 * unit, faint)[by #about.author] }
  let pitch = if about.pitch != "" { about.pitch } else { rules.aim }
  block(above: 5 * unit, text(if pitch.len() > 500 { 3.8 } else { 4.9 } * unit, pitch))
}

#let turn = for it in data.plays {
  if it.title != "" { block(below: 0.7em, strong(text(accent, it.title))) }
  steps(it.steps)
}

#let scored = if rules.sources.len() in range(2, 13) {
  block(above: 1em, strong[Points come from: ] + rules.sources.join(" · "))
}

#let closing = {
  set text(3.5 * unit)
  grid(
    columns: (0.52 * width, 1fr),
    column-gutter: 8 * unit,
    head[How it plays] + turn + scored,
    head[In the box] + text(3.2 * unit, components(2, if data.components.len() > 12 { 5 } else { 7 } * unit, most: most-components)),
  )
  let lines = (if about.contact != "" [*Contact:* #about.contact], if about.credit != "" { text(faint, about.credit) })
  if lines.any(it => it != none) {
    block(width: 100%, above: 5 * unit, inset: 3.5 * unit, radius: 1.5 * unit, fill: tint, stroke: hairline, lines.filter(it => it != none).join(linebreak()))
  }
}

#grid(
  rows: (auto, 1fr, auto),
  columns: 100%,
  row-gutter: 6 * unit,
  opening,
  layout(place => block(width: 100%, height: place.height, radius: 2 * unit, fill: in-colour("#e9dcc0", white), align(center + horizon, {
    let (wide, high) = (place.width - 8 * unit, calc.max(place.height - 6 * unit, unit))
    let (first, ..others) = data.played
    let aside = stack(..others.map(it => fitted(it, wide / 3, high / 2)))
    let main = fitted(first, if others == () { wide } else { wide * 2 / 3 }, high)
    grid(columns: 2, align: center + horizon, main, aside)
  }))),
  closing,
)
