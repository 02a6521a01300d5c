// The log. Pointing at a line lights what it is about, and choosing one keeps it lit.

import { el, signed } from "../common/dom.js";

export class Log {
  constructor(kit, { point, choose }) {
    Object.assign(this, { kit, point, choose });
    this.lines = [];
    this.node = el("ol.log", { "aria-label": "Log" });
  }

  /** Take in what the server sent, and return the lines that tell of something new. */
  add({ afresh, lines }) {
    if (afresh) this.node.replaceChildren();
    this.lines = afresh ? lines : [...this.lines, ...lines];
    this.node.append(...lines.map((line) => this.row(line)));
    return afresh ? [] : lines;
  }

  /** Fade what comes after the move being looked at, and mark the chosen line. */
  mark(move, chosen) {
    this.lines.forEach((line, i) => {
      const row = this.node.children[i];
      row.classList.toggle("later", line.move > move);
      row.classList.toggle("chosen", line === chosen);
    });
  }

  scrollToMove(move) {
    this.node.children[this.lines.findLastIndex((line) => line.move <= move)]?.scrollIntoView({
      block: "nearest",
    });
  }

  row(line) {
    const { kit } = this;
    const parts = [
      Boolean(line.seat || line.piece || line.tile) &&
        (line.tile == null ? kit.piece(line.seat, line.piece) : kit.tile(line.tile)),
      el("span", line.rule && el("small.rule", `${line.rule} `), line.text),
      line.kind === "score" && el("strong", signed(line.points)),
    ];
    const pointing = {
      onpointerenter: () => this.point(line),
      onpointerleave: () => this.point(null),
      onclick: () => this.choose(line),
    };
    const shows = line.cell || line.segments?.length || line.kind === "round end";
    return el(
      "li",
      { "data-kind": line.kind },
      shows ? el("button.line", { type: "button", ...pointing }, parts) : el("div.line", parts),
    );
  }
}
