// The tiles in the tray.

import { el } from "../common/dom.js";

/** The tiles that lie face up, and the viewer's hand. In a turn, those that fit can be chosen. */
export function offer(kit, table, turn) {
  const groups = [
    [null, table.drawn == null ? [] : [table.drawn]],
    ["Hand", table.hand],
    ["Market", table.market],
    ["Set aside", table.set_aside],
    ...table.private.map(({ name, tiles }) => [name, tiles]),
  ].filter(([, names]) => names.length);
  const shown = groups.flatMap(([, names]) => names);
  const others = [...(turn?.lays.keys() ?? [])].filter((name) => !shown.includes(name));
  if (others.length) groups.push(["To lay", others]);
  let marked = false;
  const slot = (label) => (name, i) => {
    const open = turn?.lays.has(name) && (name !== table.drawn || !label);
    const chosen = Boolean(open && name === turn.tile && !marked);
    marked ||= chosen;
    const picture = kit.tile(name, { rotation: chosen ? turn.placement?.rotation : 0 });
    if (!turn || (!label && turn.lays.size < 2))
      return el(
        "span.slot",
        { role: "img", "aria-label": `Tile ${name}`, "data-drawn": !label },
        picture,
      );
    const about = open ? `Tile ${name}` : `Tile ${name}, which can’t be laid now`;
    return el(
      "button.slot",
      {
        type: "button",
        "data-key": `${label} ${i}`,
        "aria-label": about,
        title: about,
        "aria-pressed": chosen,
        disabled: !open,
        onclick: () => turn.chooseTile(name),
      },
      picture,
    );
  };
  return (
    groups.length > 0 &&
    el(
      "div.offer",
      groups.map(([label, names]) =>
        el("div.group", label && el("small", label), el("div.offered", names.map(slot(label)))),
      ),
    )
  );
}
