// A game's pictures and its grid. The server's SVG is only ever shown as an image, so it is inert.

import { el, set, svg } from "./dom.js";

const BITMAP_SCALE = 2.8 * Math.min(2, Math.max(1, devicePixelRatio));
const PIECE_SIZE = 32;
const urls = new Map();
const bitmaps = new Map();

export function urlOf(text) {
  if (!urls.has(text))
    urls.set(text, URL.createObjectURL(new Blob([text], { type: "image/svg+xml" })));
  return urls.get(text);
}

/** A board of vector tiles is slow to pan, so each kind is painted once. */
async function painted(text, { width, height }) {
  const picture = el("img", { src: urlOf(text) });
  const canvas = el("canvas", {
    width: Math.round(BITMAP_SCALE * width),
    height: Math.round(BITMAP_SCALE * height),
  });
  try {
    await picture.decode();
    canvas
      .getContext("2d", { willReadFrequently: true })
      .drawImage(picture, 0, 0, canvas.width, canvas.height);
    // toBlob would wait until the browser is idle, and leave the tile blank meanwhile.
    const png = atob(canvas.toDataURL().split(",")[1]);
    const bytes = new Uint8Array(png.length).map((_, i) => png.charCodeAt(i));
    return URL.createObjectURL(new Blob([bytes], { type: "image/png" }));
  } catch {
    return urlOf(text);
  }
}

export class Kit {
  constructor(message) {
    Object.assign(this, message);
    this.byName = new Map(this.tiles.map((tile) => [tile.name, tile]));
    this.symbols = new Map(this.symbols.map(({ name, svg }) => [name, svg]));
    this.neutral = new Map(this.neutral.map(({ name, svg }) => [name, svg]));
  }

  get tileCount() {
    return this.tiles.reduce((sum, tile) => sum + tile.count, 0);
  }

  /** The seats' own boards lie far apart in one plane. A shared board lies as seat 1's. */
  boardOf([x]) {
    return Math.round(x / this.board_gap) + 1;
  }

  /** On the cell's own board. */
  centre(column, y) {
    const { across, down } = this.grid.axes;
    const x = column - (this.boardOf([column]) - 1) * this.board_gap;
    return [x * across[0] + y * down[0], x * across[1] + y * down[1]];
  }

  transform(x, y, rotation = 0) {
    return `translate(${this.centre(x, y)}) rotate(${rotation * this.grid.turn})`;
  }

  cellsOf({ cell: [x, y], tile, rotation }) {
    return this.byName.get(tile).cells[rotation].map(([dx, dy]) => [x + dx, y + dy]);
  }

  /** A laid tile at each of its cells, with the number of that cell's `first` segment. */
  partsOf(laid) {
    const firsts = this.byName.get(laid.tile).first_segments;
    return this.cellsOf(laid).map((cell, i) => [`${cell}`, { ...laid, first: firsts[i] }]);
  }

  /** Where a piece stands on a segment of a laid tile. */
  spot({ cell, tile, rotation, first = 0 }, segment) {
    const [left, top] = this.centre(...cell);
    const [across, down] = this.byName.get(tile).segments[first + segment].spot;
    const angle = (rotation * this.grid.turn * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [left + across * cos - down * sin, top + across * sin + down * cos];
  }

  region({ cell: [x, y], tile, rotation, first = 0 }, segment, selector = "path") {
    const d = this.byName.get(tile).segments[first + segment].region;
    return svg(selector, { d, transform: this.transform(x, y, rotation), "fill-rule": "evenodd" });
  }

  outline(selector, attributes = {}) {
    return svg(selector, { d: this.grid.outline, ...attributes });
  }

  /** The outline of a tile of any shape. */
  footprint(name, selector, attributes = {}) {
    return svg(selector, { d: this.byName.get(name).outline, ...attributes });
  }

  /** A tile about the origin of an SVG; with no name, the usual back or that of a group. */
  face(name, { sharp = false, back = null } = {}) {
    const behind = this.group_backs.find(({ group }) => group === back)?.svg ?? this.back;
    const { svg: text = behind, box, outline } = this.byName.get(name) ?? this.grid;
    const image = svg("image", { ...box, preserveAspectRatio: "none" });
    if (!sharp && !bitmaps.has(text)) bitmaps.set(text, painted(text, box));
    Promise.resolve(sharp ? urlOf(text) : bitmaps.get(text)).then((href) => set(image, { href }));
    return [image, svg("path.rim", { d: outline })];
  }

  /** A tile by itself, to stand in the page. `--across` says how many cells wide it is. */
  tile(name, { rotation = 0, sharp = false, back = null } = {}) {
    const turned = svg(
      "g",
      { transform: this.transform(0, 0, rotation) },
      this.face(name, { sharp, back }),
    );
    const cells = this.byName.get(name)?.cells[rotation] ?? [[0, 0]];
    const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => this.centre(...cell)[axis]));
    const { x, y, width, height } = this.grid.box;
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const size = [Math.max(...xs) - left + width, Math.max(...ys) - top + height];
    const attributes = {
      viewBox: `${left + x} ${top + y} ${size.join(" ")}`,
      "aria-hidden": true,
      "data-large": cells.length > 1,
      "--across": size[0] / width,
    };
    return svg("svg.tile", attributes, turned);
  }

  /** With no name, the back of one of a deck. */
  card(name, deck) {
    const card = this.cards.find((it) => it.name === name);
    const alt = card ? `${card.title}. ${card.says}` : "";
    const text = card?.svg ?? this.decks.find((it) => it.name === deck).back;
    return el("img.playing-card", { src: urlOf(text), alt, title: alt || null });
  }

  die(face) {
    const { svg: text } = this.dice.find((it) => it.face === face);
    return el("img.die", { src: urlOf(text), alt: face });
  }

  pieceUrl(seat, piece) {
    if (!seat) return urlOf(this.neutral.get(piece));
    return urlOf(this.seats[seat - 1].pieces[Math.max(0, this.pieces.indexOf(piece))]);
  }

  piece(seat, piece) {
    return el("img.piece", { src: this.pieceUrl(seat, piece), alt: "" });
  }

  pieceOnBoard(seat, piece) {
    const corner = -PIECE_SIZE / 2;
    return svg("image", {
      href: this.pieceUrl(seat, piece),
      x: corner,
      y: corner,
      width: PIECE_SIZE,
      height: PIECE_SIZE,
    });
  }

  symbol(name) {
    return el("img.symbol", { src: urlOf(this.symbols.get(name)), alt: name, title: name });
  }

  colour(seat) {
    return this.seats[seat - 1].colour;
  }
}
