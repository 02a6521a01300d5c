// The quick balance reading, and what the last edit changed.

import { counted, el, refill } from "../common/dom.js";
import { Progress } from "./progress.js";

export class Reading {
  constructor() {
    this.progress = new Progress("Balance reading");
    this.older = el("p.older", { hidden: true }, "These figures are from before your last change.");
    this.early = el("p.older", { hidden: true }, "These first figures are by bots that haven’t learned your change yet.");
    this.figures = el("div.figures");
    this.node = el(
      "section.card.panel.reading",
      el("h2", "Balance ", el("small", "a quick reading")),
      this.progress.node,
      this.older,
      this.early,
      this.figures,
    );
  }

  show({ result, progress, failed, outdated }) {
    this.progress.show(progress);
    this.older.hidden = !outdated;
    this.early.hidden = outdated || !result?.early;
    this.figures.toggleAttribute("data-stale", outdated);
    refill(this.figures, [result, failed], () => [
      failed && el("p.refusal", failed),
      result && figures(result),
    ]);
  }
}

function figures({ players, bots, games, figures: rows, findings, changes }) {
  const compared = rows.some((row) => row.change);
  return [
    compared &&
      el(
        "div.changes",
        el("h3", "What your edit changed"),
        (changes.length ? changes : ["Nothing that can be told from chance."]).map((line) =>
          el("p", line),
        ),
      ),
    findings.map(({ title, message }) => el("p.verdict", el("strong", title), message)),
    el(
      "table",
      el(
        "tbody",
        rows.map((row) => figure(row, compared)),
      ),
    ),
    el(
      "p.faint",
      el(
        "small",
        `${counted(games, "game")} of ${counted(players, "player")}, by ${[...new Set(bots)].join(" and ")} bots. Ranges are 95% intervals.`,
      ),
    ),
  ];
}

const figure = ({ label, text, interval, change }, compared) =>
  el(
    "tr",
    el("th", { scope: "row" }, label),
    el("td", el("strong", text), el("small", interval)),
    compared &&
      el(
        "td.change",
        { "data-clear": Boolean(change?.clear) },
        change && [
          el("span", change.text),
          change.unit && el("small", change.unit),
          el("small", change.clear ? `was ${change.before}` : "may be chance"),
        ],
      ),
  );
