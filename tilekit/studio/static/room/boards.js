// Where each seat has a board of its own: which is on show, and a small picture of each.

/** @import {Pictures, Placed, Seat, Standing} from "../common/messages.js" */

import { button } from "../common/controls.js";
import { el, svg } from "../common/dom.js";

const MARGIN = 62;
const MOST_EMPTY_CELLS = 130;

/**
 * @param {Pictures} kit
 * @param {{tiles: Placed[], pieces: Standing[]}} table
 * @param {number} seat
 */
export function miniature(kit, table, seat) {
  const tiles = table.tiles.filter(({ cell }) => kit.boardOf(cell) === seat);
  const empty = kit.board.length <= MOST_EMPTY_CELLS ? kit.board : [];
  const cells = [...empty, ...tiles.flatMap((tile) => kit.cellsOf(tile))];
  const centres = (cells.length ? cells : [[0, 0]]).map(([x, y]) => kit.centre(x, y));
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const all = centres.map((centre) => centre[axis]);
    return [Math.min(...all) - MARGIN, Math.max(...all) - Math.min(...all) + 2 * MARGIN];
  });
  return svg(
    "svg",
    { viewBox: `${left} ${top} ${width} ${height}`, "aria-hidden": true },
    empty.map(([x, y]) => kit.outline("path.empty", { transform: kit.transform(x, y) })),
    tiles.map(({ cell: [x, y], tile, rotation }) =>
      svg("g", { transform: kit.transform(x, y, rotation) }, kit.face(tile)),
    ),
  );
}

/**
 * Says whose board is on show, unless it is the one that this browser plays on.
 * @param {Seat[]} seats
 * @param {number} shown
 * @param {number} usual
 * @param {() => void} goBack
 */
export function whoseBoard(seats, shown, usual, goBack) {
  const isOwn = seats[usual - 1].mine;
  const isAlone = seats.filter(({ mine }) => mine).length === 1;
  if (shown === usual && isOwn && isAlone) return null;
  return [
    el("span", el("bdi", seats[shown - 1].name), "’s board"),
    shown !== usual && button(isOwn ? "Back to yours" : "Back", goBack, { look: "chip" }),
  ];
}
