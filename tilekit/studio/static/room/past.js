// Stepping through the moves made so far.

import { button } from "../common/controls.js";
import { el, fill, pause, set } from "../common/dom.js";
import { saying } from "../common/notices.js";
import { offer } from "./offer.js";

// Keeps a dragged slider well inside the server's limit on messages.
const LOOK_EVERY_MS = 50;

export class Past {
  constructor(kit, ask, changed) {
    Object.assign(this, { kit, ask, changed, table: null, wanted: null });
    this.tiles = el("div.then");
    this.heading = el("h2");
    this.slider = el("input", {
      type: "range",
      min: 0,
      "aria-label": "Move",
      oninput: () => this.look(this.slider.valueAsNumber),
    });
    const step = (label, sign, to) =>
      button(label, () => this.look(to()), { sign, bare: true, "data-repeats": label });
    this.controls = el(
      "div.stepper",
      step("First move", "first", () => 0),
      step("Previous move", "back", () => this.wanted - 1),
      this.slider,
      step("Next move", "next", () => this.wanted + 1),
      step("Last move", "last", () => this.moves),
    );
  }

  set length(moves) {
    this.moves = moves;
    set(this.slider, { max: moves });
  }

  /** Only one request is under way at a time, and the latest wish wins. */
  look(move) {
    this.slider.value = this.wanted = Math.min(this.moves, Math.max(0, move));
    this.looking ??= saying(() => this.catchUp())().finally(() => {
      this.looking = null;
      if (this.wanted === null) this.changed();
    });
    return this.looking;
  }

  leave() {
    this.table = this.wanted = null;
    this.changed();
  }

  async catchUp() {
    try {
      while (this.wanted !== null && this.wanted !== this.table?.move) {
        const { table } = await this.ask({ do: "look", move: this.wanted });
        if (this.wanted === null) return;
        this.table = table;
        this.heading.textContent = table.move
          ? `After move ${table.move}`
          : "Before the first move";
        fill(this.tiles, offer(this.kit, table));
        this.changed();
        await pause(LOOK_EVERY_MS);
      }
    } catch (error) {
      this.wanted = this.table?.move ?? null;
      throw error;
    }
  }
}
