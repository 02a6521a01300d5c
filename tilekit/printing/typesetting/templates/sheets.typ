// Pages that are all picture. A part is drawn where it is, or is a copy of an original.

#import "common.typ": data, picture

#set document(date: none)
#set page(margin: 0pt, fill: none)

#let unit = data.scale * 1pt

#let copy(part) = {
  let (x, y) = part.centre.map(it => it * unit)
  let (width, height) = part.size.map(it => it * unit)
  let art = image("originals.pdf", page: part.original, width: width, height: height, fit: "stretch")
  place(dx: x - width / 2, dy: y - height / 2, rotate(part.turn * 1deg, box(width: width, height: height, art)))
}

#for sheet in data.sheets {
  let (_, _, width, height) = sheet.box.map(it => it * unit)
  page(width: width, height: height, for part in sheet.parts {
    if "original" in part { copy(part) } else { place(picture(part.picture, width)) }
  })
}
