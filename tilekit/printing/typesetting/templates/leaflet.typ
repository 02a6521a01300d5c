// The look that the kit's pages of text share.

#import "common.typ": data, fonts

#let (paper-width, paper-height) = data.paper.map(it => it * 1mm)
#let printable = paper-width - 2 * data.margin * 1mm
#let tall = paper-height - 2 * data.margin * 1mm

// Pages are designed 186 units wide, which suits A4, and stay upright on paper that lies on its side.
#let width = 0.94 * calc.min(printable, tall / 1.25)
#let unit = width / 186
#let rim = data.margin * 1mm + 0.03 * width
#let head = 19 * unit
#let small-head = 10 * unit
#let foot = 7 * unit
#let room = paper-height - 2 * rim - head - foot

#let in-colour(colour, otherwise) = if data.style == "colour" { rgb(colour) } else { otherwise }
#let accent = in-colour("#86321c", black)
#let tint = in-colour("#f7f0df", white)
#let highlight = in-colour("#f7d78c", white)
#let faint = luma(90)
#let hairline = 0.25 * unit + luma(196)

// One line, made smaller if it is too wide for its place.
#let squeezed(body) = layout(place => {
  let share = calc.min(1, place.width / calc.max(measure(body).width, 1pt))
  scale(share * 100%, reflow: true, box(width: measure(body).width, body))
})

#let foot-line = (data.byline, if data.prototype != none { "prototype " + data.prototype }).filter(it => it not in (none, "")).join(" · ")

#let heading-line(subtitle, size) = context {
  let (number, total) = (counter(page).get().first(), counter(page).final().first())
  let note = if total > 1 [#subtitle, #number of #total] else { subtitle }
  block(
    stroke: (bottom: 0.5 * unit + accent),
    inset: (bottom: 3 * unit),
    grid(
      columns: (1fr, auto),
      column-gutter: 6 * unit,
      align: bottom,
      squeezed(text(size, weight: "bold", data.title)), text(4.2 * unit, faint, note),
    ),
  )
}

// A leaflet that has a title of its own has no heading on its first page.
#let leaflet(subtitle, body, columns: 1, has-title: false) = {
  set document(date: none)
  set text(font: fonts, size: 3.8 * unit, ligatures: false)
  show regex("[\\p{Cc}--\\n]"): " "
  set page(
    width: paper-width,
    height: paper-height,
    margin: (x: (paper-width - width) / 2, top: rim + if has-title { small-head } else { head }, bottom: rim + foot),
    columns: columns,
    header: context if not has-title or here().page() > 1 { heading-line(subtitle, if has-title { 4.2 } else { 9 } * unit) },
    header-ascent: 6 * unit,
    footer: align(center, squeezed(text(2.9 * unit, faint, foot-line))),
    footer-descent: 4 * unit,
    fill: none,
  )
  body
}
