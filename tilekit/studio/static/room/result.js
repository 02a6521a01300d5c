// The end screen: who won, and where the points came from.

import { button, icon } from "../common/controls.js";
import { capital, counted, el, listed } from "../common/dom.js";
import { dialog } from "../common/notices.js";
import { standings } from "./standings.js";

const MOST_COLUMNS_ON_A_PHONE = 3;

export function verdict({ seats, table }) {
  const names = table.result.winners.map((seat) => seats[seat - 1].name);
  if (!names.length && !table.result.played_out) return "No winner";
  if (table.team_target == null)
    return `${listed(names)} ${names.length > 1 ? "share the win" : "wins"}`;
  if (seats.length === 1) return names.length ? "You reached the goal" : "Not this time";
  return names.length ? "The team wins" : "The team loses";
}

export function showResult(kit, room, ...actions) {
  const { result, seats, team_target: target } = room.table;
  const total = seats.reduce((sum, seat) => sum + seat.score, 0);
  const head = ({ name }, i) =>
    el(
      "th",
      { scope: "col" },
      el("span.crown", result.winners.includes(i + 1) && icon("crown")),
      kit.piece(i + 1),
      el("bdi.name", name),
    );
  const row = (label, points, selector = "tr") =>
    el(
      selector,
      el("th", { scope: "row" }, capital(label.replaceAll("_", " "))),
      points.map((n) => el("td", { "data-none": !n }, String(n))),
    );
  const table = el(
    "table.result",
    el("thead", el("tr", el("td"), room.seats.map(head))),
    el(
      "tbody",
      result.rows.map(({ name, points }) => row(name, points)),
    ),
    el(
      "tfoot",
      row(
        "Total",
        seats.map((seat) => seat.score),
        "tr.total",
      ),
      result.rounds.length > 1 &&
        result.rounds.map((points, i) => row(`In round ${i + 1}`, points, "tr.round")),
    ),
  );
  const node = dialog(
    verdict(room),
    target != null && el("p.faint", `${counted(total, "point")}, against a target of ${target}.`),
    result.why && el("p.faint", result.why),
    kit.has_points && seats.length > MOST_COLUMNS_ON_A_PHONE && standings(kit, room.seats, result),
    kit.has_points && el("div.scrolls", table),
    el(
      "div.actions",
      actions,
      button("See the board", () => node.close(), { look: "primary", autofocus: true }),
    ),
  );
}
