// The board: tiles, pieces, the last move, and whatever is lit.

import { fill, refill, signed, svg } from "../common/dom.js";
import { Camera } from "./camera.js";
import { showPieces } from "./pieces.js";
import { isSamePlace, told } from "./things.js";

const CHEER_MS = 2200;
const MOST_CELLS_KEPT_IN_VIEW = 130;
const MOST_TILES_SEEN_WHOLE = 30;
const ELBOW_ROOM = 27;
const BESIDE = [0, 1, -1]
  .flatMap((y) => [0, 1, -1].map((x) => [x, y]))
  .sort((a, b) => a.includes(-1) - b.includes(-1));
const MARK_HEIGHT = 14;
const MARK_REACH = 21;

export class Board {
  constructor(kit, stage) {
    this.kit = kit;
    const cells = kit.board.map(([x, y]) =>
      kit.outline("path", { transform: kit.transform(x, y) }),
    );
    for (const name of ["shadows", "tiles", "last", "lit", "targets", "pieces", "choice", "cheers"])
      this[name] = svg(`g.${name}`);
    this.marks = svg("g.marks");
    this.picks = svg("g.picks");
    this.leaving = svg("g.leaving");
    const layers = [
      svg("g.cells", cells),
      this.shadows,
      this.tiles,
      this.last,
      this.targets,
      this.marks,
      this.leaving,
      this.pieces,
      this.lit,
      this.choice,
      this.picks,
      this.cheers,
    ];
    const world = svg("g.world", layers);
    this.node = svg("svg.board", { role: "group", "aria-label": "The board" }, world);
    this.camera = new Camera(this.node, world, stage);
  }

  /** Show what lies on the board of this seat. A shared board is seat 1's. */
  show(whole, seats, number) {
    const { kit } = this;
    const isAnother = number !== this.number;
    this.number = number;
    const table = {
      tiles: whole.tiles.filter(({ cell }) => this.has(cell)),
      pieces: whole.pieces.filter(({ cell }) => this.has(cell)),
      marks: whole.marks.filter(({ at }) => this.has(at.cell)),
      last: whole.last && this.has(whole.last.cell) ? whole.last : null,
    };
    if (isAnother) for (const layer of [this.pieces, this.cheers]) fill(layer);
    if (isAnother) this.camera.following = true;
    this.laid = new Map(table.tiles.flatMap((tile) => kit.partsOf(tile)));
    keep(this.shadows, table.tiles, (tile) => this.lying(tile, kit.footprint(tile.tile, "path")));
    keep(this.tiles, table.tiles, (tile) => this.lying(tile, svg("g.laid", kit.face(tile.tile))));
    this.shown = table.tiles;
    this.standing = this.stand(table.pieces);
    showPieces(kit, this.pieces, this.leaving, this.standing);
    keep(this.marks, this.marked(table.marks, seats), markOnBoard);
    refill(
      this.last,
      table.last,
      () => table.last && this.frameOf(table.last.cell, kit.colour(table.last.seat)),
    );
  }

  /** A shape where its tile lies. If that has slid or turned, it glides from where it lay. */
  lying({ cell, tile, rotation, laid }, shape) {
    const { kit } = this;
    const transform = kit.transform(...cell, rotation);
    const was = laid && this.shown?.find((it) => it.laid === laid && it.tile === tile);
    if (!was) return svg("g", { transform }, shape);
    const [x, y] = kit.centre(...was.cell).map((from, axis) => from - kit.centre(...cell)[axis]);
    const turn = (((was.rotation - rotation) * kit.grid.turn + 540) % 360) - 180;
    const turning = svg("g.shifted", { "--from": `rotate(${turn}deg)` }, shape);
    return svg("g.shifted", { "--from": `translate(${x}px, ${y}px)` }, svg("g", { transform }, turning));
  }

  has(cell) {
    return this.kit.boardOf(cell) === this.number;
  }

  tileAt(x, y) {
    return this.laid.get(`${x},${y}`);
  }

  /** The spot of a segment, or with none the middle of its cell. */
  pointOf({ cell, segment }, laid = this.tileAt(...cell)) {
    return segment === null ? this.kit.centre(...cell) : this.kit.spot(laid, segment);
  }

  /** A piece with no segment to itself gives way to earlier ones, towards its tile's centre. */
  stand(pieces) {
    const standing = [];
    for (const piece of pieces) {
      const [left, top] = this.pointOf(piece);
      const [across, down] = this.kit
        .centre(...piece.cell)
        .map((middle, axis) => (middle < [left, top][axis] ? -ELBOW_ROOM : ELBOW_ROOM));
      const near = BESIDE.map(([dx, dy]) => [left + dx * across, top + dy * down]);
      const isFree = ([a, b]) =>
        standing.every(({ point }) => Math.hypot(point[0] - a, point[1] - b) > ELBOW_ROOM - 1);
      const shares = piece.segment === null || standing.some((other) => isSamePlace(other, piece));
      const isAlone =
        piece.segment === null && pieces.every((it) => it === piece || `${it.cell}` !== `${piece.cell}`);
      standing.push({ ...piece, isAlone, point: (shares && near.find(isFree)) || near[0] });
    }
    return standing;
  }

  /** Each takes the free row nearest under its place, well within the tile's sides. */
  marked(marks, seats) {
    const taken = new Set();
    return marks.map(({ name, value, at }) => {
      const [[x, y], [left, top]] = [this.pointOf(at), this.kit.centre(...at.cell)];
      const wanted = y - top + (y - top > MARK_HEIGHT ? -MARK_REACH : MARK_REACH);
      const rows = Array.from({ length: marks.length + 3 }, (_, n) => MARK_REACH - n * MARK_HEIGHT);
      const harm = (row) => Math.abs(row - wanted) + (row < -MARK_REACH ? 100 : 0);
      const [row] = rows.filter((it) => !taken.has(`${at.cell} ${it}`)).sort((a, b) => harm(a) - harm(b));
      taken.add(`${at.cell} ${row}`);
      return [[left + (x - left) / 3, top + row], `${name} ${told(value, seats)}`.trim()];
    });
  }

  /** Keep the tiles in view, with room for the next one wherever it may go; or just some cells. */
  follow(closeUp, only = [], targets = []) {
    const { board, grid } = this.kit;
    const all = this.laid.size ? [...this.laid.values()].flatMap((it) => this.kit.cellsOf(it)) : [[0, 0]];
    const tiles = only.length && all.length > MOST_TILES_SEEN_WHOLE ? only : all;
    const around = tiles.flatMap(([x, y]) => grid.steps.map(([dx, dy]) => [x + dx, y + dy]));
    const cells = board.length && board.length <= MOST_CELLS_KEPT_IN_VIEW ? board : [...around, ...targets];
    this.camera.follow(
      cells.map(([x, y]) => this.kit.centre(x, y)),
      closeUp && this.kit.centre(...closeUp),
    );
  }

  /** Light what a line of the log is about, and dim the rest. With no line, light nothing. */
  light(line) {
    const shapes = line && this.shapesOf(line);
    if (!shapes?.length) return fill(this.lit);
    const tiles = (line.segments ?? []).flatMap(({ cell }) => this.shapesOf({ cell }));
    const mask = svg(
      "mask",
      { id: "lit" },
      this.everywhere("rect.dimmed"),
      svg("g.half-lit", tiles),
      svg("g.fully-lit", this.shapesOf(line)),
    );
    fill(
      this.lit,
      mask,
      this.everywhere("rect.veil", { mask: "url(#lit)" }),
      svg("g.glow", shapes),
    );
  }

  /** Show a new score where it was earned. */
  cheer(line, delay) {
    const shapes = this.shapesOf(line);
    if (!shapes.length || !line.points) return;
    const points = svg(
      "text",
      { transform: `translate(${this.middleOf(line)})` },
      signed(line.points),
    );
    const node = svg(
      "g.cheer",
      { "--seat": this.kit.colour(line.seat), "--delay": `${delay}s` },
      svg("g.glow", shapes),
      points,
    );
    setTimeout(() => node.remove(), CHEER_MS + 1000 * delay);
    this.cheers.append(node);
  }

  middleOf({ segments, cell }) {
    const centres = (segments ?? [{ cell }]).map((place) => this.kit.centre(...place.cell));
    return [0, 1].map(
      (axis) => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length,
    );
  }

  shapesOf({ segments = [], cell }) {
    if (cell) return this.has(cell) ? [this.outlineAt(cell, "path")] : [];
    return segments
      .filter((place) => this.tileAt(...place.cell))
      .map((place) => this.kit.region(this.tileAt(...place.cell), place.segment));
  }

  everywhere(selector, attributes) {
    return svg(selector, { x: -2e5, y: -2e5, width: 4e5, height: 4e5, ...attributes });
  }

  frameOf(cell, colour) {
    return [this.outlineAt(cell, "path.under"), this.outlineAt(cell, "path", { stroke: colour })];
  }

  /** That of the whole tile which lies there, or else of the cell. */
  outlineAt(cell, selector, attributes) {
    const { kit } = this;
    const laid = this.tileAt(...cell);
    if (!laid) return kit.outline(selector, { transform: kit.transform(...cell), ...attributes });
    const transform = kit.transform(...laid.cell, laid.rotation);
    return kit.footprint(laid.tile, selector, { transform, ...attributes });
  }
}

function markOnBoard([point, text]) {
  const width = 5.2 * text.length + 8;
  return svg(
    "g.mark",
    { transform: `translate(${point})` },
    svg("rect", { x: -width / 2, y: -6.5, width, height: 13, rx: 6.5 }),
    svg("text", text),
  );
}

/** Make a layer hold a node for each item, leaving alone those that it has, so only news moves. */
function keep(layer, items, draw) {
  const wanted = new Map(items.map((item) => [JSON.stringify(item), item]));
  for (const node of [...layer.children]) if (!wanted.delete(node.dataset.item)) node.remove();
  for (const [key, item] of wanted) layer.appendChild(draw(item)).dataset.item = key;
}
