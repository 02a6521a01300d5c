// A game's pictures and its grid. The server's SVG is only ever shown as an image, so it is inert.

import { el, set, svg } from "./dom.js";

const BITMAP_WIDTH = 280 * Math.min(2, Math.max(1, devicePixelRatio));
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
    width: BITMAP_WIDTH,
    height: Math.round((BITMAP_WIDTH * height) / width),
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

  centre(x, y) {
    const { across, down } = this.grid.axes;
    return [x * across[0] + y * down[0], x * across[1] + y * down[1]];
  }

  transform(x, y, rotation = 0) {
    return `translate(${this.centre(x, y)}) rotate(${rotation * this.grid.turn})`;
  }

  /** Where a piece stands on a segment of a laid tile. */
  spot({ cell, tile, rotation }, segment) {
    const [left, top] = this.centre(...cell);
    const [across, down] = this.byName.get(tile).segments[segment].spot;
    const angle = (rotation * this.grid.turn * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [left + across * cos - down * sin, top + across * sin + down * cos];
  }

  region({ cell: [x, y], tile, rotation }, segment, selector = "path") {
    const d = this.byName.get(tile).segments[segment].region;
    return svg(selector, { d, transform: this.transform(x, y, rotation), "fill-rule": "evenodd" });
  }

  outline(selector, attributes = {}) {
    return svg(selector, { d: this.grid.outline, ...attributes });
  }

  /** A tile about the origin of an SVG; with no name, the back of one. */
  face(name, { sharp = false } = {}) {
    const text = name == null ? this.back : this.byName.get(name).svg;
    const image = svg("image", { ...this.grid.box, preserveAspectRatio: "none" });
    if (!sharp && !bitmaps.has(text)) bitmaps.set(text, painted(text, this.grid.box));
    Promise.resolve(sharp ? urlOf(text) : bitmaps.get(text)).then((href) => set(image, { href }));
    return [image, this.outline("path.rim")];
  }

  /** A tile by itself, to stand in the page. */
  tile(name, { rotation = 0, sharp = false } = {}) {
    const turned = svg(
      "g",
      { transform: this.transform(0, 0, rotation) },
      this.face(name, { sharp }),
    );
    const { x, y, width, height } = this.grid.box;
    return svg("svg.tile", { viewBox: `${x} ${y} ${width} ${height}`, "aria-hidden": true }, turned);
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
