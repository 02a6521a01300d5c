// The rules and the scoring table, in the server's plain sentences.

import { capital, el } from "./dom.js";

export const ruleSections = (kit) =>
  el(
    "div.rules",
    kit.rules.map(({ title, sentences }) =>
      el("section", el("h3", title), el("p", sentences.join(" "))),
    ),
  );

export function scoringTable(kit) {
  if (!kit.scoring.length) return el("p.faint", "Nothing scores yet.");
  const row = ({ title, when, who, points }, i) =>
    el(
      "tr",
      el("th", { scope: "row" }, title !== kit.scoring[i - 1]?.title && capital(title)),
      el("td", `${when} `, el("small", `to ${who}`)),
      el("td.points", points),
    );
  const heads = ["What", "When", "Points"].map((head) => el("th", { scope: "col" }, head));
  return el("table.scoring", el("thead", el("tr", heads)), el("tbody", kit.scoring.map(row)));
}
