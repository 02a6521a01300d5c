// The tiles in the tray.

import { capital, el } from "../common/dom.js";
import { laidThing } from "./display.js";

export const privateTiles = (table) => table.private.filter(({ holds }) => holds === "tile");

/** The viewer's own stacks of tiles, in which those that an action may pick are lit. */
export function ownTiles(view, table) {
  const group = ({ name, things }) =>
    el(
      "div.group",
      el("small", name),
      el(
        "div.offered",
        things.map((thing) => laidThing(view, thing)),
      ),
    );
  const stacks = privateTiles(table);
  return stacks.length > 0 && el("div.offer", stacks.map(group));
}

/** The tiles that lie face up, and the viewer's hand. In a turn, those that fit can be chosen. */
export function offer(kit, table, turn) {
  const groups = [
    [null, table.drawn == null ? [] : [table.drawn]],
    ["Hand", table.hand],
    ["Market", table.market],
    ["Set aside", table.set_aside],
    ...privateTiles(table).map(({ name, things }) => [name, things.map(({ tile }) => tile)]),
  ].filter(([, names]) => names.length);
  const shown = groups.flatMap(([, names]) => names);
  const onDisplay = table.display.flatMap(({ things }) => things.map(({ tile }) => tile));
  const others = [...(turn?.lays.keys() ?? [])]
    .filter((name) => !shown.includes(name))
    .sort((one, other) => onDisplay.indexOf(one) - onDisplay.indexOf(other));
  if (others.length) groups.push(["To lay", others]);
  let marked = false;
  const slot = (label) => (name, i) => {
    const open = turn?.lays.has(name) && (name !== table.drawn || !label);
    const chosen = Boolean(open && name === turn.tile && !marked);
    marked ||= chosen;
    const { words, cells } = kit.byName.get(name);
    // A large tile would change the tray's size as it turned.
    const turns = chosen && cells[0].length === 1;
    const picture = kit.tile(name, { rotation: turns ? turn.placement?.rotation : 0 });
    if (!turn || (!label && turn.lays.size < 2))
      return el(
        "span.slot",
        { role: "img", "aria-label": capital(words), "data-tile": name, "data-drawn": !label },
        picture,
      );
    const about = capital(open ? words : `${words}, which can’t be laid now`);
    return el(
      "button.slot",
      {
        type: "button",
        "data-key": `${label} ${i}`,
        "data-tile": name,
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
