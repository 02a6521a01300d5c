// What every template needs. A string from the data is shown as it is, and never read as markup.

#let data = json("data.json")
#let fonts = (sys.inputs.font, sys.inputs.spare-font)

// A picture at that width. It is a stack of SVG layers.
#let picture(it, width) = {
  let (_, _, across, down) = it.box
  let size = (width: width, height: width * down / across)
  box(..size, for layer in it.layers {
    set text(font: layer.font)
    place(top + left, image(bytes(layer.svg), format: "svg", fit: "stretch", ..size))
  })
}
