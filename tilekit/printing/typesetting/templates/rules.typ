// The rulebook, in two columns under an opening that spans them.

#import "common.typ": data, picture
#import "leaflet.typ": *
#import "reading.typ": *

#let gutter = 8 * unit
#let column = (width - gutter) / 2
#let rules = data.text

#show: leaflet.with("Rules", columns: 2, has-title: true)
#set columns(gutter: gutter)
#set par(leading: 0.56em, spacing: 0.9em)
#show heading.where(level: 1): it => block(
  width: 100%,
  above: 1.5em,
  below: 0.9em,
  inset: (bottom: 0.35em),
  stroke: (bottom: 0.3 * unit + accent),
  sticky: true,
  text(5.8 * unit, accent, font: display, it.body),
)
#show heading.where(level: 2): it => block(above: 1.3em, below: 0.8em, sticky: true, text(4 * unit, accent, it.body))

#let panel(body) = block(
  width: 100%,
  above: 1.1em,
  inset: 3 * unit,
  radius: 1.5 * unit,
  fill: tint,
  stroke: hairline,
  breakable: false,
  { set text(0.92em); body },
)
#let inner = column - 6 * unit
#let captioned(caption, body) = box(inset: 1.2 * unit, stack(spacing: 1.6 * unit, body, text(2.9 * unit, faint, caption)))

#let table-picture(it, zoom) = panel(align(center, {
  text(faint)[The table for #it.players, as the game begins]
  parbreak()
  if it.map != none { captioned(it.caption, fitted(it.map, inner - 3 * unit, zoom * 64 * unit, tile: zoom * 16 * unit)) }
  for heap in it.heaps.filter(heap => heap.pictures != ()) {
    let wide = calc.min(24 * unit, (inner - 4 * unit) / heap.pictures.len() - unit)
    let row = heap.pictures.map(it => fitted(it, wide, 17 * unit, tile: if it.box.at(2) < 50 { 40 * unit } else { 14 * unit }))
    [ ] + captioned(heap.name, stack(dir: ltr, spacing: unit, ..row))
  }
}))

#let payments(lines) = grid(
  columns: (auto, auto, 1fr, auto),
  inset: (y: 0.35em),
  align: horizon,
  stroke: (top: hairline),
  ..for it in lines {
    let points = if it.points < 0 { sym.minus + str(-it.points) } else { str(it.points) }
    (
      emblem(it.piece, 5 * unit),
      if it.letter != none { pad(left: 0.3em, disc(it.letter, fill: black)) },
      pad(x: 0.5em, it.what),
      align(right, text(1.15em, weight: "bold", points)),
    )
  },
)

#let example(it, zoom) = panel({
  text(accent, weight: "bold")[Example: ] + strong(it.title)
  let shown = for board in it.boards {
    let whose = if it.boards.len() > 1 [Player #board.seat]
    if board.before != none { (([Before], board.before), ([After], board.picture)) } else { ((whose, board.picture),) }
  }
  let pictures = for (caption, art) in shown {
    let art = fitted(art, inner / calc.min(shown.len(), 2) - 2.5 * unit, zoom * 60 * unit, tile: zoom * 16 * unit)
    art = box(radius: unit, clip: true, art)
    if caption == none { art } else { captioned(caption, art) }
  }
  for tile in it.tiles { pictures += captioned([Turned up], fitted(tile, inner / 4, zoom * 16 * unit)) }
  let told = par(it.story.join(" ")) + if it.payments != () { payments(it.payments) }
  block(above: 0.7em, width: 100%, context if measure(pictures).width < 0.5 * inner {
    grid(columns: (auto, 1fr), column-gutter: 3 * unit, align: horizon, pictures, told)
  } else {
    align(center, pictures) + told
  })
})

#let book(zoom) = [
  #set text(if zoom < 1 { 3.2 } else { 3.55 } * unit)
  #set par(leading: 0.5em) if zoom < 1
  #place(top, float: true, scope: "parent", clearance: 7 * unit, block(width: 100%, {
    set align(start)
    if data.banner != none {
      block(radius: 2 * unit, clip: true, fill: in-colour("#e9dcc0", white), below: 6 * unit, picture(data.banner, width))
    }
    block(below: 4.5 * unit, title(15 * unit))
    facts(3.4 * unit)
    if data.about.author != "" { text(faint)[by #data.about.author] }
    let pitch = if data.about.pitch != "" { data.about.pitch } else { rules.aim }
    block(above: 4 * unit, text(4.3 * unit, pitch))
  }))

  = In the box
  #components(2, zoom * 8 * unit)
  #for it in data.components.filter(it => it.says != "") { par(it.says) }

  == On the tiles
  #block(breakable: data.key.len() > 30, grid(
    columns: (1fr,) * 3,
    gutter: 0.45em,
    ..data.key.map(it => grid(columns: (auto, 1fr), column-gutter: 0.5em, align: horizon, emblem(it.picture, 7.5 * unit), it.name)),
  ))

  = Setting up
  #steps(rules.setup)
  #if data.table != none { table-picture(data.table, zoom) }

  = #if rules.turns.len() > 1 [How to play] else [A turn]
  #for (number, turn) in rules.turns.enumerate(start: 1) {
    if turn.title != "" [== Phase #number: #turn.title]
    steps(turn.steps)
    paragraphs(turn.remarks)
    if turn.laying != () [== Where a tile may go
      #bullets(turn.laying)]
  }
  #if rules.rules != () [== In detail
    #paragraphs(rules.rules)]
  #for it in data.examples.filter(it => it.payments == ()) { example(it, zoom) }

  #if rules.scoring != () or rules.features != () [
    = Scoring
    #bullets(rules.features)
    #scoring(7.5 * unit)
  ]
  #for it in data.examples.filter(it => it.payments != ()) { example(it, zoom) }

  = The end of the game
  #paragraphs(rules.end)

  #if rules.words != () [= Words
    #bullets(rules.words)]

  #if rules.notes != () [= At the table
    #bullets(rules.notes)]

  #if rules.cards != () [= The cards]
  #for deck in rules.cards {
    heading(level: 2, deck.title)
    text(0.9em, paragraphs(deck.under))
  }

  #let thanks = (data.about.credit, data.about.contact).filter(it => it != "")
  #if thanks != () { block(above: 2em, width: 100%, inset: (top: 0.8em), stroke: (top: hairline), text(3.1 * unit, faint, thanks.join(linebreak()))) }
]

// A book whose last page would have under a column is set smaller, and then stays so.
#context {
  let is-tight = query(<last-line>).any(end => {
    let at = end.location().position()
    end.value or (at.page > 1 and at.x < paper-width / 2)
  })
  book(if is-tight { 0.75 } else { 1 })
  [#metadata(is-tight) <last-line>]
}
