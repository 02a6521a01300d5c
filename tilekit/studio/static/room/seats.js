// The players: whose turn it is, the scores, and what each one holds.

import { icon } from "../common/controls.js";
import { capital, counted, el, set } from "../common/dom.js";
import { pictureOf, told } from "./things.js";

export function seatCards(kit, room, table) {
  const alone = room.seats.filter((seat) => seat.mine).length === 1;
  return table.seats.map(({ score, pieces, goods, tiles, ...own }, i) => {
    const [seat, { name, mine, away, resigned, stand_in: standIn }] = [i + 1, room.seats[i]];
    const won = table.result?.winners.includes(seat);
    const tag = won
      ? [icon("crown"), el("span.won", "won")]
      : resigned
        ? "resigned"
        : away
          ? "away"
          : mine && alone
            ? "you"
            : standIn && el("bdi", `by ${standIn}`);
    const held = [
      pieces.map(({ kind, count }) => holding(kit.piece(seat, kind), count, `${kind} in hand`)),
      tiles > 0 && holding(kit.tile(null), tiles, "tiles in hand"),
      goods.map(({ symbol, count }) => holding(kit.symbol(symbol), count, `${symbol} collected`)),
      countersAndStacks(kit, room, own),
    ];
    return el(
      "li.seat",
      { "--seat": kit.colour(seat), "aria-current": seat === table.seat },
      set(el("span.avatar", kit.piece(seat)), { title: `Seat ${seat}` }),
      el("span.who", el("bdi.name", name), tag && el("span.tag", tag)),
      el("span.held", held),
      el("span.score", { "aria-label": counted(score, "point") }, String(score)),
    );
  });
}

/** What belongs to no seat. */
export const commonHoldings = (kit, room, { common }) => [
  common.pieces.map(({ kind, count }) =>
    named(kind, holding(kit.piece(0, kind), count, `${kind} off the board`)),
  ),
  countersAndStacks(kit, room, common),
];

function countersAndStacks(kit, { seats }, { counters, stacks }) {
  const what = ({ piece, tile }) =>
    piece
      ? told(piece.seat ? [piece.seat, `’s ${piece.kind}`] : [piece.kind], seats)
      : tile === null
        ? "face-down tiles"
        : `tile ${tile}`;
  const lot = (name) => (thing) =>
    holding(pictureOf(kit, thing), thing.count, `${what(thing)} in ${name}`);
  return [
    counters.map(({ name, value }) => named(name, el("bdi", told(value, seats)))),
    stacks.map(({ name, held }) => held.length > 0 && named(name, held.map(lot(name)))),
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
    },
    picture,
    `×${count}`,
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
