// The pieces on the board. Each keeps its node, so one that moves glides, and one that leaves fades.

/** @import {Piece} from "../common/messages.js" */

import { set, svg } from "../common/dom.js";

const FADING_MS = 700;

/**
 * @param {{pieceOnBoard(seat: number, kind: string): Element}} kit
 * @param {SVGElement} layer
 * @param {SVGElement} leaving
 * @param {(Piece & {number: number, point: number[], isAlone: boolean})[]} pieces
 */
export function showPieces(kit, layer, leaving, pieces) {
  const nodes = new Map([...layer.children].map((node) => [node.getAttribute("data-piece"), node]));
  for (const { number, seat, kind, point, isAlone } of pieces) {
    const node =
      nodes.get(`${number}`) ??
      svg(
        "g",
        { "data-piece": number },
        svg("g.standing", { "data-neutral": !seat }, kit.pieceOnBoard(seat, kind)),
      );
    set(node, { "--x": `${point[0]}px`, "--y": `${point[1]}px`, "data-alone": isAlone });
    if (!nodes.delete(`${number}`)) layer.append(node);
  }
  for (const node of nodes.values()) {
    leaving.append(node);
    setTimeout(() => node.remove(), FADING_MS);
  }
}
