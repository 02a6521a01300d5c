// Every tile with its count. Pointing at a segment lights it and names its line in the file.

import { counted, el, fill, set } from "../common/dom.js";
import { saying } from "../common/notices.js";
import { inspector } from "./inspector.js";

const INVITATION =
  "Point at or tap a part of a tile to see where it was written. Choose a tile to see what fits it.";

export class Gallery {
  constructor(ask) {
    this.ask = ask;
    this.heading = el("header");
    this.grid = el("div.gallery");
    this.pointer = el("p.pointer", { role: "status" });
    this.node = el("section.card.panel.tiles", this.heading, this.grid, this.pointer);
  }

  show(kit, design) {
    const before = this.kit;
    this.kit = kit;
    this.written = new Map(kit.tiles.map((tile, i) => [tile.name, design.tiles[i]]));
    const terrains = design.terrains.map(({ name, colour }) =>
      el("li", el("span.swatch", { "--colour": colour }), name),
    );
    const symbols = [...kit.symbols.keys()].map((name) =>
      el("li", set(kit.symbol(name), { alt: "" }), name),
    );
    fill(
      this.heading,
      el(
        "h2",
        "Tiles ",
        el("small", `${kit.tileCount} in all, of ${counted(kit.tiles.length, "kind")}`),
      ),
      el("ul.legend", terrains, symbols),
    );
    this.cards = new Map(kit.tiles.map((tile) => [tile.name, this.card(tile, before)]));
    fill(this.grid, [...this.cards.values()]);
    this.point(null);
    this.inspect(kit.byName.has(this.chosen) ? this.chosen : null, false);
  }

  card({ name, count, group, svg }, before) {
    const was = before?.byName.get(name);
    const attributes = {
      type: "button",
      "data-key": name,
      "data-changed": Boolean(before) && (was?.svg !== svg || was.count !== count),
      "aria-label": `Tile ${name}, ${count} in the set`,
      onclick: () => this.inspect(name === this.chosen ? null : name, true),
    };
    return el(
      "button.kind",
      attributes,
      this.picture(name),
      el("span.caption", el("strong", name), el("span.count", `×${count}`)),
      group && el("small", group),
    );
  }

  picture(name, options) {
    const node = this.kit.tile(name, options);
    const regions = this.kit.byName
      .get(name)
      .segments.map((_, i) =>
        set(this.kit.region({ cell: [0, 0], tile: name, rotation: 0 }, i, "path.region"), {
          onpointerenter: () => this.point(name, i),
          // A finger leaves as soon as it has tapped.
          onpointerleave: (event) => event.pointerType === "mouse" && this.point(null),
        }),
      );
    node.append(...regions);
    return node;
  }

  point(name, segment) {
    if (name === null) return fill(this.pointer, el("span.faint", INVITATION));
    const { where, line, derived, symbols } = this.written.get(name).segments[segment];
    const what = [this.kit.byName.get(name).segments[segment].name, ...symbols].join(" + ");
    fill(
      this.pointer,
      el("strong", `${name}: ${what}`),
      el("span.where", derived ? `worked out from ${where}` : where),
      el("code", line),
    );
  }

  inspect(name, scroll) {
    this.chosen = name;
    for (const [other, card] of this.cards) set(card, { "aria-expanded": other === name });
    if (name === null) return this.panel?.remove();
    saying(async () => {
      const { kit } = this;
      const { sides } = await this.ask({ do: "fits", tile: name });
      if (name !== this.chosen || kit !== this.kit) return;
      this.panel?.remove();
      this.cards.get(name).after((this.panel = inspector(this, name, sides)));
      if (scroll) this.panel.scrollIntoView({ block: "nearest" });
    })();
  }
}
