# Allotment's shed and its 72 beds, our own set.
#
# Shows the simplest tiles that there are: each is one terrain, with its name and a picture on it.
format: 2
kind: tileset
name: Allotment
grid: square

terrains:
  shed:    {colour: "#d9c3a0", texture: paving}
  bean:    {colour: "#2f6a38", texture: vines}
  carrot:  {colour: "#dc7622", texture: rows}
  flower:  {colour: "#e79ab9", texture: flowers}
  pond:    {colour: "#4a92bc", texture: lilies}
  hive:    {colour: "#fbe88f", texture: hives}
  compost: {colour: "#6b4f3a", texture: heaps}

# A symbol may share its name with a terrain.
symbols:
  shed:    {icon: house}
  bean:    {icon: bean}
  carrot:  {icon: carrot}
  pond:    {icon: drop}
  hive:    {icon: hive}
  compost: {icon: spade}

back: {colour: "#4d7a3a", text: Allotment}

tiles:
  shed:    {all: shed, symbols: [shed], text: Shed, upright: true}
  bean:    {all: bean, symbols: [bean], text: Beans, upright: true, count: 15}
  carrot:  {all: carrot, symbols: [carrot], text: Carrots, upright: true, count: 17}
  flower:  {all: flower, text: Flowers, upright: true, count: 15}
  pond:    {all: pond, symbols: [pond], text: Pond, upright: true, count: 8}
  hive:    {all: hive, symbols: [hive], text: Hive, upright: true, count: 9}
  compost: {all: compost, symbols: [compost], text: Compost, upright: true, count: 8}
