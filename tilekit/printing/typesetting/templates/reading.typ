// The parts that the rulebook, the player aid and the sell sheet share.

#import "common.typ": data, picture
#import "leaflet.typ": *

#let display = if sys.inputs.font == sys.inputs.spare-font { ("Libertinus Serif", ..fonts) } else { fonts }

// A picture as large as fits, but with a tile no wider than `tile`. A tile is drawn 100 wide.
#let fitted(it, wide, high, tile: 1000mm) = {
  let (_, _, across, down) = it.box
  picture(it, calc.min(wide, high * across / down, tile * across / 100))
}

#let emblem(it, size) = box(width: size, height: size, if it != none { align(center + horizon, fitted(it, size, size)) })

#let words(item) = {
  if item.title != "" { strong(item.title + ":") + " " }
  item.text
}

#let bullets(items) = if items != () {
  list(marker: text(accent, sym.bullet), spacing: 0.75em, ..items.map(it => words(it) + bullets(it.under)))
}

#let disc(body, fill: accent) = circle(
  radius: 0.62em,
  inset: 0pt,
  fill: fill,
  align(center + horizon, text(0.82em, white, weight: "bold", body)),
)

// One step needs no number.
#let steps(items) = if items.len() == 1 { block(words(items.first()) + bullets(items.first().under)) } else {
  let number(n) = box(height: 0.66em, move(dy: -0.29em, disc(str(n))))
  enum(numbering: number, spacing: 0.9em, ..items.map(it => words(it) + bullets(it.under)))
}

#let paragraphs(items) = for it in items { block(spacing: 0.9em, words(it) + bullets(it.under)) }

#let scoring(emblem-size) = grid(
  columns: (if data.emblems.any(it => it != none) { emblem-size + 0.6em } else { 0pt }, 1fr),
  inset: (y: 0.5em),
  stroke: (_, y) => if y > 0 { (top: hairline) },
  ..for (score, it) in data.text.scoring.zip(data.emblems) {
    let told = {
      text(weight: "bold", accent, score.title)
      if score.when != "" { h(0.6em) + text(0.88em, faint, score.when) }
      for item in score.items {
        linebreak()
        if item.title != "" { text(faint, item.title + ": ") }
        item.text
      }
    }
    (if it != none { emblem(it, emblem-size) }, told).map(it => grid.cell(breakable: false, it))
  },
)

#let facts(size) = for fact in (data.players, data.about.playing_time).filter(it => it != "") {
  box(inset: (x: 0.8em, y: 0.45em), radius: 1em, fill: tint, stroke: 0.2 * unit + accent, text(size, weight: "bold", accent, fact))
  h(0.6em)
}

#let title(size) = squeezed(text(size, accent, font: display, weight: "bold", bottom-edge: -0.12em, data.title))

#let components(columns, size, most: 1000) = grid(
  columns: (1fr,) * columns,
  gutter: 0.6em,
  ..data.components.slice(0, calc.min(most, data.components.len())).map(it => grid(
    columns: (auto, 1fr),
    column-gutter: 0.5em,
    align: horizon,
    emblem(it.picture, size), it.name,
  )),
)
