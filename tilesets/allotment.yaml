# Allotment's shed and its 72 beds, our own set.
#
# Shows the simplest tiles that there are: each is one terrain, and has its rule printed on it.
format: 2
kind: tileset
name: Allotment
grid: square

terrains:
  shed:    {colour: "#d9c3a0", texture: houses}
  bean:    {colour: "#3f7f45", texture: trees}
  carrot:  {colour: "#e58a35", texture: crops}
  flower:  {colour: "#f0b9d0", texture: tufts}
  pond:    {colour: "#4f93c8", texture: waves}
  hive:    {colour: "#f6dd7a", texture: dunes}
  compost: {colour: "#6b4f3a", texture: rocks}

back: {colour: "#4d7a3a", text: Allotment}

tiles:
  shed:    {all: shed, upright: true, text: Shed}
  bean:    {all: bean, upright: true, count: 15, text: Beans}
  carrot:  {all: carrot, upright: true, count: 17, text: Carrots}
  flower:  {all: flower, upright: true, count: 15, text: Flowers}
  pond:    {all: pond, upright: true, count: 8, text: Pond}
  hive:    {all: hive, upright: true, count: 9, text: Hive}
  compost: {all: compost, upright: true, count: 8, text: Compost}
