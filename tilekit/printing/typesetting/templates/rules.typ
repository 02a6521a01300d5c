// The rules, on as few pages as type of a readable size allows.

#import "common.typ": data, picture
#import "leaflet.typ": *

#show: leaflet.with("Rules and scoring")

#let indent = 27 * unit
#let capital(words) = if words == "" { words } else { upper(words.first()) + words.slice(words.first().len()) }

#let section(title, body) = block(above: 1.5em, grid(
  columns: (indent, 1fr),
  pad(right: 2 * unit, text(accent, weight: "bold", title)), body,
))

#let sentences(it) = list(marker: text(faint, sym.bullet), spacing: 0.72em, ..it.sentences)

// Pictures beside their names, in as many lines as they need.
#let samples(entries) = par(leading: 0.5em, for it in entries {
  box(inset: (right: 1.2em), grid(
    columns: 2,
    column-gutter: 0.45em,
    align: horizon,
    picture(it.picture, 2.5em.to-absolute()), it.name,
  ))
  sym.zws
})

#let setting-up(it) = if data.setup == none { sentences(it) } else {
  let (_, _, across, down) = data.setup.box
  let scale = calc.min(0.2, 68 / calc.max(across, down))
  grid(columns: (1fr, auto), column-gutter: 1em, sentences(it), picture(data.setup, across * scale * unit))
}

#let scoring = table(
  columns: (auto, auto, auto, 1fr),
  inset: (x: 0.5em, y: 0.45em),
  stroke: none,
  fill: (_, y) => if y == 0 { tint },
  table.header(..("What", "When", "Who", "Points").map(strong)),
  table.hline(stroke: hairline),
  ..for lines in data.scoring {
    for (number, it) in lines.enumerate() {
      let narrow(body) = context box(width: calc.min(measure(body).width, 0.21 * width), body)
      (narrow(strong(if number == 0 { capital(it.title) })), narrow(it.when), narrow(it.who), it.points)
    }
    (table.hline(stroke: hairline),)
  },
)

#let rules(size) = {
  set text(size)
  set par(leading: 0.55em)
  context {
    section("In the box", samples(data.components))
    section("On the tiles", samples(data.key))
  }
  for (number, it) in data.sections.enumerate() {
    section(it.title, if number == 0 { setting-up(it) } else { sentences(it) })
  }
  if data.scoring != () { block(above: 1.5em, scoring) }
}

// The largest type that needs no more pages than the smallest does.
#context {
  let sizes = range(42, 27, step: -2).map(tenths => tenths / 10 * unit)
  let pages(size) = {
    let height = measure(rules(size), width: width).height
    if height <= room { 1 } else { calc.ceil(height / (0.95 * room)) }
  }
  let fewest = pages(sizes.last())
  rules(sizes.find(size => pages(size) == fewest))
}
