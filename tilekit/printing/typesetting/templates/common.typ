// What every template needs. A string from the data is shown as it is, and never read as markup.

#let data = json("data.json")
#let fonts = (sys.inputs.font, sys.inputs.spare-font)

// A paragraph of a picture, at a size in millimetres.
#let lines-of(it, size) = {
  set text(font: fonts, size: size * 1mm, fill: rgb(it.colour), weight: if it.bold { 700 } else { 400 })
  set text(dir: if it.from-right { rtl } else { ltr }, ligatures: false, bottom-edge: -0.1em)
  set par(leading: 0.45em, justify: false, first-line-indent: 0pt, hanging-indent: 0pt)
  show regex("\p{Cc}"): " "
  align(center + horizon, it.text)
}

// It is set as if a unit were a millimetre, so that its lines break alike at every scale.
#let paragraph(it, unit) = {
  let (width, height) = it.room.map(length => length * 1mm)
  let (x, y) = it.centre.map(length => length * unit)
  let lines = box(width: width, height: height, lines-of(it, it.size))
  let about-a-point = box(width: 0pt, height: 0pt, place(top + left, dx: -width / 2, dy: -height / 2, lines))
  let sized = scale(it.scale * (unit / 1mm) * 100%, about-a-point)
  place(top + left, dx: x, dy: y, rotate(it.turn * 1deg, sized))
}

// A picture at that width. It is a stack of SVG layers and paragraphs.
#let picture(it, width) = {
  let (_, _, across, down) = it.box
  let size = (width: width, height: width * down / across)
  box(..size, for layer in it.layers {
    if "svg" in layer {
      set text(font: layer.font)
      place(top + left, image(bytes(layer.svg), format: "svg", fit: "stretch", ..size))
    } else { context paragraph(layer, width.to-absolute() / across) }
  })
}
