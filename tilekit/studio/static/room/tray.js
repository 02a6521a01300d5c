// The tray under the board: the tiles on offer, what to do now, and the buttons to do it with.

import { button } from "../common/controls.js";
import { capital, el, set } from "../common/dom.js";
import { saying } from "../common/notices.js";
import { claimLabel } from "./targets.js";

export const trayOf = (tiles, title, detail, ...actions) => [
  tiles,
  el("div.prompt", el("h2", title), detail && el("p", detail)),
  el("div.actions", actions),
];

export function turnTray(play) {
  const { kit, room, turn } = play;
  const { table } = room;
  const name = el("bdi", room.seats[table.seat - 1].name);
  const yours = play.sharedScreen ? [name, "’s turn"] : "Your turn";
  if (turn.claims) return claimTray(play);
  if (table.spreading) {
    const piece = el("div.offer", set(kit.piece(table.seat, table.spreading), { "data-large": true }));
    return trayOf(piece, yours, `Tap a marked place to put your ${table.spreading} there.`);
  }
  const draw = turn.options.may_draw && button("Draw a tile", saying(() => turn.play("draw")), { "data-hinted": turn.hinted === "draw" });
  const turns = turn.turns.length;
  const choosing = turn.options.may_draw ? "Lay a face-up tile, or draw." : turn.lays.size > 1 ? "Choose a tile, then tap a green cell." : "Tap a green cell.";
  const placing = turns > 1 ? `It fits here in ${turns} ways.` : "It fits here in just one way.";
  return trayOf(
    offer(kit, table, turn),
    yours,
    turns ? placing : choosing,
    draw,
    button("Rotate", () => turn.rotate(), { sign: "rotate", disabled: turns < 2, "aria-keyshortcuts": "R" }),
    button("Place tile", saying(() => turn.place()), { sign: "tick", look: "primary", disabled: !turns, "data-first": turns > 0 }),
  );
}

export function waitingTray({ kit, room }) {
  const { table } = room;
  const { name, bot, away } = room.seats[table.seat - 1];
  const doing = bot ? " is thinking…" : away ? " is away" : " is playing…";
  const detail = room.seats.some((seat) => seat.mine) ? away && "The game waits for them to come back." : "You are watching.";
  return trayOf(offer(kit, table), [el("bdi", name), doing], detail);
}

export function veiledTray({ kit, room }, reveal) {
  const { table } = room;
  const backs = el("div.offer", el("div.offered", table.hand.map(() => el("span.slot", kit.tile(null)))));
  const title = ["Pass the screen to ", el("bdi", room.seats[table.seat - 1].name)];
  return trayOf(backs, title, "The others should look away.", button("Show my hand", reveal, { look: "primary", sign: "eye", "data-first": true }));
}

function claimTray({ kit, room, turn, board }) {
  const { seat } = room.table;
  const kinds = turn.pieces.map((piece) =>
    el("button.button.chip", { type: "button", "data-key": piece, "aria-pressed": piece === turn.piece, onclick: () => turn.choosePiece(piece) }, kit.piece(seat, piece), capital(piece)),
  );
  const point = (claim, on) => () => board.choice.querySelector(`[data-segment="${claim.segment}"]`)?.classList.toggle("pointed", on);
  const choices = turn.claimsForPiece.map((claim) => {
    const pointing = { onpointerenter: point(claim, true), onfocus: point(claim, true), onpointerleave: point(claim, false), onblur: point(claim, false) };
    return button(capital(claim.where), saying(() => turn.play(claim.move)), { look: "chip.primary", "aria-label": claimLabel(claim), title: claimLabel(claim), "data-hinted": claim.move === turn.hinted, ...pointing });
  });
  // Skip comes where Place tile was, and the second half of a double click isn't meant for it.
  const skip = saying((event) => event.detail < 2 && turn.skip());
  return trayOf(
    el("div.offer", kinds.length > 1 ? el("div.kinds", kinds) : set(kit.piece(seat, turn.piece), { "data-large": true })),
    `Send your ${turn.piece}?`,
    el("span.claims", choices),
    button("Back", () => turn.back(), { sign: "back", look: "quiet" }),
    button("Skip", skip, { sign: "next", "data-first": true, "data-hinted": turn.hinted === turn.placement[3] }),
  );
}

/** The tiles that lie face up, and the viewer's hand. In a turn, those that fit can be chosen. */
export function offer(kit, table, turn) {
  const groups = [
    [null, table.drawn == null ? [] : [table.drawn]],
    ["Hand", table.hand],
    ["Market", table.market],
    ["Set aside", table.set_aside],
  ].filter(([, names]) => names.length);
  let marked = false;
  const slot = (label) => (name, i) => {
    const open = turn?.lays.has(name) && (table.drawn == null || !label);
    const chosen = Boolean(open && name === turn.tile && !marked);
    marked ||= chosen;
    const picture = kit.tile(name, { rotation: chosen ? turn.placement?.[2] : 0 });
    if (!turn || !label) return el("span.slot", { role: "img", "aria-label": `Tile ${name}`, "data-drawn": !label }, picture);
    const about = open ? `Tile ${name}` : `Tile ${name}, which can’t be laid now`;
    return el("button.slot", { type: "button", "data-key": `${label} ${i}`, "aria-label": about, title: about, "aria-pressed": chosen, disabled: !open, onclick: () => turn.chooseTile(name) }, picture);
  };
  return groups.length > 0 && el("div.offer", groups.map(([label, names]) => el("div.group", label && el("small", label), el("div.offered", names.map(slot(label))))));
}
