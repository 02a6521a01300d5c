// The players: whose turn it is, the scores, and what each one holds.

import { showCards, showTiles } from "../common/cards.js";
import { icon } from "../common/controls.js";
import { capital, counted, el, set } from "../common/dom.js";
import { pictureOf, spoken, told } from "./things.js";

const MOST_KINDS_SHOWN = 6;

/** `boardButton` gives the way to a seat's own board, if it has one. */
export function seatCards(kit, room, table, boardButton) {
  const alone = room.seats.filter((seat) => seat.mine).length === 1;
  return table.seats.map(({ score, pieces, goods, tiles, is_out: isOut, ...own }, i) => {
    const [seat, { name, mine, away, resigned, stand_in: standIn }] = [i + 1, room.seats[i]];
    const won = table.result?.winners.includes(seat);
    const tag = won
      ? [icon("crown"), el("span.won", "won")]
      : resigned
        ? "resigned"
        : isOut
          ? "out"
          : away
            ? "away"
            : mine && alone
              ? "you"
              : standIn && el("bdi", `by ${standIn}`);
    const held = [
      pieces.map(({ kind, count }) => holding(kit.piece(seat, kind), count, `${spoken(kind)} in hand`)),
      tiles > 0 && holding(kit.tile(null), tiles, "tiles in hand"),
      goods.map(({ symbol, count }) => holding(kit.symbol(symbol), count, `${symbol} collected`)),
      countersAndStacks(kit, room, own),
    ];
    return el(
      "li.seat",
      { "--seat": kit.colour(seat), "aria-current": seat === table.seat, "data-out": isOut },
      set(el("span.avatar", kit.piece(seat)), { title: `Seat ${seat}` }),
      el("span.who", el("bdi.name", name), tag && el("span.tag", tag)),
      el("span.held", held),
      kit.has_points && el("span.score", { "aria-label": counted(score, "point") }, String(score)),
      boardButton(seat),
    );
  });
}

/** What belongs to no seat. */
export const commonHoldings = (kit, room, { common }) => [
  common.pieces.map(({ kind, count }) =>
    named(spoken(kind), holding(kit.piece(0, kind), count, `${spoken(kind)} off the board`)),
  ),
  countersAndStacks(kit, room, common),
];

function countersAndStacks(kit, { seats }, { counters, stacks }) {
  const what = ({ piece, tile, card, deck }) =>
    piece
      ? spoken(piece.kind) + (piece.seat ? ` of ${seats[piece.seat - 1].name}` : "")
      : deck
        ? (kit.cards.find(({ name }) => name === card)?.title ?? "face-down cards")
        : (kit.byName.get(tile)?.words ?? "face-down tiles");
  const stack = ({ name, held }) => {
    const open = held.flatMap(({ card, tile, count }) => (card || tile ? Array(count).fill(card ?? tile) : []));
    const lot = (thing) => holding(pictureOf(kit, thing), thing.count, `${what(thing)} in ${name}`);
    if (!open.length) return held.length > 0 && named(name, held.map(lot));
    const show = held[0].deck ? showCards : showTiles;
    const read = { type: "button", onclick: () => show(kit, capital(name), open) };
    const lots = held.length > MOST_KINDS_SHOWN ? [{ ...held[0], count: open.length }] : held;
    return el("button.readable", read, named(name, lots.map(lot)));
  };
  return [
    counters.map(({ name, value, face }) =>
      named(name, face === undefined ? el("bdi", told(value, seats)) : kit.die(face)),
    ),
    stacks.map(stack),
  ];
}

const named = (name, content) => el("span.named", el("small", capital(name)), content);

const holding = (picture, count, what) =>
  el(
    "span.holding",
    {
      role: "img",
      "aria-label": `${what}: ${count}`,
      title: `${what}: ${count}`,
      "data-none": !count,
      "data-single": count === 1,
    },
    picture,
    el("span", `×${count}`),
  );

/** What a team must reach, or the score that ends the game. */
export function goal(table) {
  const total = table.seats.reduce((sum, seat) => sum + seat.score, 0);
  const ending =
    table.end_score != null && el("p", `The game ends at ${counted(table.end_score, "point")}.`);
  if (table.team_target == null) return ending;
  const label = table.seats.length > 1 ? "Together" : "Your goal";
  return [
    el("p", el("span", label), el("strong", `${total} of ${table.team_target}`)),
    el("progress", { value: Math.max(0, total), max: table.team_target, "aria-label": label }),
    ending,
  ];
}
