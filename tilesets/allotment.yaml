# Allotment's shed and its 72 beds, our own set.
#
# Shows the simplest tiles that there are: each is one terrain, with its name and a picture on it.
format: 2
kind: tileset
name: Allotment
grid: square

terrains:
  shed:    {colour: "#d9c3a0", texture: plain}
  bean:    {colour: "#3f7f45", texture: trees}
  carrot:  {colour: "#e58a35", texture: crops}
  flower:  {colour: "#e79ab9", texture: blossom}
  pond:    {colour: "#5aa7c8", texture: reeds}
  hive:    {colour: "#f6dd7a", texture: plain}
  compost: {colour: "#6b4f3a", texture: rocks}

# These are only pictures. The rules count terrains.
symbols:
  door:  {icon: house}
  pod:   {icon: bean}
  root:  {icon: carrot}
  bloom: {icon: flower}
  water: {icon: drop}
  skep:  {icon: hive}
  fork:  {icon: spade}

back: {colour: "#4d7a3a", text: Allotment}

tiles:
  shed:    {all: shed, symbols: [door], text: Shed, upright: true}
  bean:    {all: bean, symbols: [pod], text: Beans, upright: true, count: 15}
  carrot:  {all: carrot, symbols: [root], text: Carrots, upright: true, count: 17}
  flower:  {all: flower, symbols: [bloom], text: Flowers, upright: true, count: 15}
  pond:    {all: pond, symbols: [water], text: Pond, upright: true, count: 8}
  hive:    {all: hive, symbols: [skep], text: Hive, upright: true, count: 9}
  compost: {all: compost, symbols: [fork], text: Compost, upright: true, count: 8}
