// One tile, large, with its segments and with what fits each of its sides.

import { button } from "../common/controls.js";
import { counted, el } from "../common/dom.js";

export function inspector(gallery, name, sides) {
  const { kit } = gallery;
  const tile = kit.byName.get(name);
  const picture = gallery.picture(name, { sharp: true });
  const regions = picture.querySelectorAll(".region");

  const segment = ({ name: label }, i) => {
    const point = (on) => () => {
      regions[i].classList.toggle("pointed", on);
      gallery.point(on ? name : null, i);
    };
    return button(label, point(true), {
      look: "chip",
      onpointerenter: point(true),
      onfocus: point(true),
      onpointerleave: (event) => event.pointerType === "mouse" && point(false)(),
      onblur: point(false),
    });
  };

  const mate = ({ tile: other, rotation }) =>
    el(
      "button.mate",
      {
        type: "button",
        "aria-label": `Tile ${other}`,
        onclick: () => gallery.inspect(other, true),
      },
      kit.tile(other, { rotation }),
      el("small", other),
    );

  const side = ({ side: label, edge, mates }) => {
    const copies = mates.reduce(
      (sum, { tile: other }) => sum + kit.byName.get(other).count - (other === name),
      0,
    );
    const summary = copies
      ? `${counted(copies, "tile")} ${copies === 1 ? "fits" : "fit"}`
      : "nothing fits";
    return el(
      "li",
      el("h3", el("span.compass", label), edge, el("small", summary)),
      el("div.mates", mates.map(mate)),
    );
  };

  return el(
    "section.inspector",
    { "aria-label": `What fits tile ${name}` },
    el(
      "div.specimen",
      picture,
      el("p.where", gallery.written.get(name).where),
      el("div.chips", tile.segments.map(segment)),
    ),
    el("ul.sides", sides.map(side)),
    button("Close", () => gallery.inspect(null), { sign: "close", bare: true, look: "quiet" }),
  );
}
