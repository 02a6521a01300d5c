// Every kind of tile with its count, to check the box against.

#import "common.typ": data, picture
#import "leaflet.typ": *

#show: leaflet.with(data.tally)

#let (_, _, across, down) = data.tiles.first().picture.box
#let captions = (if data.tiles.any(tile => tile.group != none) { 12 } else { 8 }) * unit
#let tile-width(columns) = 0.86 * width / columns
#let row-height(columns) = tile-width(columns) * down / across + captions

#let fits(columns) = calc.ceil(data.tiles.len() / columns) * row-height(columns) <= room
#let columns = (..range(5, 12).filter(fits), 9).first()

#grid(
  columns: (1fr,) * columns,
  rows: row-height(columns),
  align: center,
  ..data.tiles.map(tile => stack(
    spacing: 1.6 * unit,
    picture(tile.picture, tile-width(columns)),
    squeezed(text(3.5 * unit, weight: "bold")[#tile.count × #tile.name]),
    if tile.group != none { squeezed(text(3 * unit, faint, tile.group)) },
  )),
)
