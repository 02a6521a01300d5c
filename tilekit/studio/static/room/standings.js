// The final scores as a list, for a screen too narrow to give each player a column.

/** @import {Pictures, Result, Seat} from "../common/messages.js" */

import { icon } from "../common/controls.js";
import { capital, el } from "../common/dom.js";

/**
 * @param {Pictures} kit
 * @param {Seat[]} seats
 * @param {Result} result
 */
export function standings(kit, seats, { scores, winners, rows }) {
  const sources = (/** @type {number} */ i) =>
    rows
      .filter(({ points }) => points[i])
      .map(({ name, points }) => `${capital(name.replaceAll("_", " "))}\u00a0${points[i]}`);
  const bestFirst = [...seats.keys()].sort((a, b) => scores[b] - scores[a]);
  return el(
    "ol.standings",
    bestFirst.map((i) =>
      el(
        "li",
        kit.piece(i + 1),
        el("span.sitter", el("bdi.name", seats[i].name), el("small", sources(i).join(" · "))),
        winners.includes(i + 1) && el("span.crown", icon("crown")),
        el("strong", String(scores[i])),
      ),
    ),
  );
}
