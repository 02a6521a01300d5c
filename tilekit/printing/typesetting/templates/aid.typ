// A player aid: two to a page, to cut apart, unless the rules are too long for that.

#import "common.typ": data
#import "leaflet.typ": *
#import "reading.typ": *

#show: leaflet.with("Player aid")

#let rules = data.text
#let gap = 5 * unit
#let half = (room - gap) / 2
#let column = (width - 3 * gap) / 2

#let head(body) = block(above: 1.2em, below: 0.8em, sticky: true, text(1.3em, accent, font: display, weight: "bold", body))

#let parts(size) = (
  {
    for turn in rules.turns {
      head(if turn.title == "" [Your turn] else { turn.title })
      steps(turn.steps)
      bullets(turn.laying + turn.remarks)
    }
  },
  paragraphs(rules.rules),
  if rules.scoring != () { head[Scoring] + scoring(1.9 * size) } + paragraphs(rules.words),
  head[The end] + paragraphs(rules.end),
).map(body => {
  set text(size)
  set par(leading: 0.5em)
  block(above: 1.2em, body)
})

// The parts in two columns, as even as they can be.
#let aid(size) = {
  let (turn, details, scores, end) = parts(size)
  let splits = ((turn + details, scores + end), (turn, details + scores + end), (turn + details + end, scores))
  let height(split) = calc.max(..split.map(it => measure(it, width: column).height))
  let best = splits.sorted(key: height).first()
  (height: height(best) + 2 * gap, body: grid(columns: (1fr, 1fr), column-gutter: gap, ..best))
}

#let card(body, height) = block(
  width: 100%,
  height: height,
  spacing: gap,
  inset: gap,
  radius: 2 * unit,
  stroke: (paint: faint, thickness: 0.2 * unit, dash: "dashed"),
  body + place(bottom + right, dy: 0.7 * gap, text(2.6 * unit, faint, data.title)),
)

#context {
  for tenths in (46, 42, 38, 34, 31, 28) {
    let it = aid(tenths / 10 * unit)
    if it.height <= half { return card(it.body, half - 0.1 * unit) * 2 }
  }
  let size = (46, 42, 38).find(tenths => aid(tenths / 10 * unit).height < room)
  card(aid(if size == none { 3.4 } else { size / 10 } * unit).body, auto)
}
