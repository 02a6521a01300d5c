// The stacks that lie open beside the board: markets, rows of cards, and one's own secret cards.

/** @import {Choosing, Laid, OpenStack, Pick, Pictures, Seat} from "../common/messages.js" */

import { showCards, showTiles } from "../common/cards.js";
import { capital, el } from "../common/dom.js";
import { saying } from "../common/notices.js";
import { pictureOf, told } from "./things.js";

/** @typedef {{kit: Pictures, seats: Seat[], turn: Choosing | null}} View */

/**
 * @param {View} view
 * @param {OpenStack[]} common
 * @param {OpenStack[]} own
 */
export function display(view, common, own) {
  const shown = common.filter(({ slots, things }) => slots || things.length);
  // Stacks with equally many slots lie one above another, so that their slots line up.
  const isPaired = (/** @type {OpenStack} */ one, /** @type {OpenStack} */ other) =>
    one === other || (one.slots > 0 && one.slots === other.slots);
  const groups = shown
    .map((stack) => shown.filter((other) => isPaired(stack, other)))
    .filter(([first], i) => first === shown[i]);
  return [
    groups.map((stacks) =>
      el(
        "div.stacks",
        { "data-paired": stacks.length > 1 },
        stacks.map((stack) => openStack(view, stack, capital(stack.name))),
      ),
    ),
    own.map((stack) => openStack(view, stack, `Your ${stack.name}`)),
  ];
}

/**
 * @param {View} view
 * @param {OpenStack} stack
 * @param {string} title
 */
function openStack(view, { holds, slots, things }, title) {
  const cards = things.flatMap(({ card }) => card ?? []);
  const tiles = things.flatMap(({ tile }) => tile ?? []);
  const read = () =>
    holds === "card" ? showCards(view.kit, title, cards) : showTiles(view.kit, title, tiles);
  const places = Array.from({ length: Math.max(slots, things.length) }, (_, i) => {
    const thing = things.find(({ slot }) => slot === i + 1);
    return thing ? laidThing(view, thing, holds === "piece" ? null : read) : el("span.thing.empty");
  });
  return el(
    "section.open-stack",
    { "data-holds": holds, "--places": places.length, "aria-label": title },
    el("h3", title),
    el("div.things", places),
  );
}

/**
 * A thing that can be chosen lights up. Otherwise a tap may show it larger.
 * @param {View} view
 * @param {Laid} thing
 * @param {(() => void) | null} [enlarge]
 */
export function laidThing({ kit, seats, turn }, thing, enlarge = null) {
  const pick = turn?.picks.find(({ key }) => key === thing.key);
  const label = capital(told(thing.label, seats));
  const parts = [
    el(
      "span.face",
      pictureOf(kit, thing),
      el(
        "span.riders",
        thing.riders.map(({ seat, kind }) => kit.piece(seat, kind)),
      ),
    ),
    pick && priceTag(kit, pick),
    thing.counters.map(({ name, value }) => el("small", `${capital(name)} ${told(value, seats)}`)),
  ];
  const about = { "aria-label": label, "data-key": `${thing.key} ${thing.slot}` };
  if (turn && pick) {
    const onclick = saying(() => turn.pick(pick));
    const hinted = { "data-hinted": turn.isHinted(pick) };
    return el("button.thing.lit", { type: "button", ...about, ...hinted, onclick }, parts);
  }
  return enlarge
    ? el("button.thing", { type: "button", ...about, onclick: enlarge }, parts)
    : el("span.thing", { role: "img", ...about }, parts);
}

/**
 * @param {Pictures} kit
 * @param {Pick} pick
 */
export function priceTag(kit, { price }) {
  /** @param {{name: string, amount: number}} part */
  const cost = ({ name, amount }) =>
    el("span", kit.symbols.has(name) ? [amount, kit.symbol(name)] : `${capital(name)} −${amount}`);
  return price && el("small.price", price.map(cost));
}
