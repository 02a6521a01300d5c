// The board: tiles, pieces, the last move, and whatever is lit.

import { fill, refill, signed, svg } from "../common/dom.js";
import { Camera } from "./camera.js";

const CHEER_MS = 2200;
const MOST_CELLS_KEPT_IN_VIEW = 130;

export class Board {
  constructor(kit, stage) {
    this.kit = kit;
    const cells = kit.board.map(([x, y]) =>
      kit.outline("path", { transform: kit.transform(x, y) }),
    );
    for (const name of ["shadows", "tiles", "last", "lit", "targets", "pieces", "choice", "cheers"])
      this[name] = svg(`g.${name}`);
    const layers = [
      svg("g.cells", cells),
      this.shadows,
      this.tiles,
      this.last,
      this.targets,
      this.pieces,
      this.lit,
      this.choice,
      this.cheers,
    ];
    const world = svg("g.world", layers);
    this.node = svg("svg.board", { role: "group", "aria-label": "The board" }, world);
    this.camera = new Camera(this.node, world, stage);
  }

  show(table) {
    const { kit } = this;
    this.laid = new Map(table.tiles.map((tile) => [`${tile[0]},${tile[1]}`, tile]));
    keep(this.shadows, table.tiles, ([x, y]) =>
      kit.outline("path", { transform: kit.transform(x, y) }),
    );
    keep(this.tiles, table.tiles, ([x, y, name, rotation]) =>
      svg("g", { transform: kit.transform(x, y, rotation) }, svg("g.laid", kit.face(name))),
    );
    const standing = table.pieces.map(([x, y, segment, seat, piece]) => [
      kit.spot(this.tileAt(x, y), segment),
      seat,
      piece,
    ]);
    keep(this.pieces, standing, ([at, seat, piece]) =>
      svg("g", { transform: `translate(${at})` }, svg("g.standing", kit.pieceOnBoard(seat, piece))),
    );
    refill(
      this.last,
      table.last,
      () => table.last && this.frameOf(table.last.cell, kit.colour(table.last.seat)),
    );
  }

  tileAt(x, y) {
    return this.laid.get(`${x},${y}`);
  }

  /** Keep the tiles in view, with room for the next one wherever it may go. */
  follow(closeUp) {
    const { board, grid } = this.kit;
    const tiles = this.laid.size ? [...this.laid.values()] : [[0, 0]];
    const around = tiles.flatMap(([x, y]) => grid.steps.map(([dx, dy]) => [x + dx, y + dy]));
    const cells = board.length && board.length <= MOST_CELLS_KEPT_IN_VIEW ? board : around;
    this.camera.follow(
      cells.map(([x, y]) => this.kit.centre(x, y)),
      closeUp && this.kit.centre(...closeUp),
    );
  }

  /** Light what a line of the log is about, and dim the rest. With no line, light nothing. */
  light(line) {
    const shapes = line && this.shapesOf(line);
    if (!shapes?.length) return fill(this.lit);
    const tiles = (line.segments ?? []).flatMap((cell) =>
      this.shapesOf({ cell: cell.slice(0, 2) }),
    );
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
    const centres = (segments ?? [cell]).map(([x, y]) => this.kit.centre(x, y));
    return [0, 1].map(
      (axis) => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length,
    );
  }

  shapesOf({ segments = [], cell }) {
    if (cell) return [this.kit.outline("path", { transform: this.kit.transform(...cell) })];
    return segments
      .filter(([x, y]) => this.tileAt(x, y))
      .map(([x, y, segment]) => this.kit.region(this.tileAt(x, y), segment));
  }

  everywhere(selector, attributes) {
    return svg(selector, { x: -2e5, y: -2e5, width: 4e5, height: 4e5, ...attributes });
  }

  frameOf(cell, colour) {
    const transform = `${this.kit.transform(...cell)} scale(0.96)`;
    return [
      this.kit.outline("path.under", { transform }),
      this.kit.outline("path", { transform, stroke: colour }),
    ];
  }
}

/** Make a layer hold a node for each item, leaving alone those that it has, so only news moves. */
function keep(layer, items, draw) {
  const wanted = new Map(items.map((item) => [JSON.stringify(item), item]));
  for (const node of [...layer.children]) if (!wanted.delete(node.dataset.item)) node.remove();
  for (const [key, item] of wanted) layer.appendChild(draw(item)).dataset.item = key;
}
