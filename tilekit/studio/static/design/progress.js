// A bar for a long job, with what it is doing.

import { el, set } from "../common/dom.js";

export class Progress {
  constructor(label, ...buttons) {
    this.bar = el("progress", { max: 1, "aria-label": label });
    this.words = el("small");
    this.node = el("div.progress", { hidden: true }, el("div", this.bar, this.words), buttons);
  }

  show(progress) {
    set(this.node, { hidden: !progress });
    if (!progress) return;
    const { doing, done } = progress;
    set(this.bar, { value: done });
    this.words.textContent = done === null ? doing : `${doing}: ${Math.round(100 * done)}%`;
  }
}
