// What the tray holds at each stage of a game: tiles, what to do now, and the buttons for it.

import { button } from "../common/controls.js";
import { capital, el, set } from "../common/dom.js";
import { saying } from "../common/notices.js";
import { actionButtons, backButton, passButton, pickPrompt } from "./actions.js";
import { againButton } from "./again.js";
import { offer, ownTiles } from "./offer.js";
import { waitingButtons } from "./people.js";
import { verdict } from "./result.js";
import { claimLabel } from "./targets.js";
import { spoken } from "./things.js";

export const STAGES = {
  turn: (play) => [turnTray(play), actionButtons(play.turn)],
  claim: (play) => [claimTray(play), actionButtons(play.turn)],
  action: (play) => [actionTray(play), actionButtons(play.turn)],
  waiting: waitingTray,
  veiled: veiledTray,
  interval: intervalTray,
  past: pastTray,
  over: overTray,
};

const trayOf = (tiles, title, detail, ...actions) => [
  tiles,
  el("div.prompt", el("h2", title), detail && el("p", detail)),
  el("div.actions", actions),
];

/** The seat to move may have a choice to make in another's turn. */
function whose({ room, sharedScreen }) {
  const { seat, turn } = room.table;
  const what = seat === turn ? "turn" : "choice";
  return sharedScreen ? [el("bdi", room.seats[seat - 1].name), `’s ${what}`] : `Your ${what}`;
}

const titleOf = (about) => about && !about.is_the_phases && `: ${about.name}`;

const sentenceOf = (about) => (about?.says ? el("span.says", about.says) : null);

function outOfTurn({ seats, table: { seat, turn } }) {
  const whoseTurn = ["It is ", el("bdi", seats[turn - 1].name), "’s turn, but this is yours to decide."];
  return seat !== turn && el("strong.out-of-turn", whoseTurn);
}

function actionTray(play) {
  const { kit, room, turn } = play;
  const { table } = room;
  const about = turn.action ?? turn.options.rule;
  const own =
    ownTiles({ kit, seats: room.seats, turn }, table) ||
    offer(kit, { ...table, drawn: null, market: [], set_aside: [] });
  const piece = turn.picked[0]?.piece ?? { seat: table.seat };
  return trayOf(
    own || el("div.offer", set(kit.piece(piece.seat, piece.kind), { "data-large": true })),
    [whose(play), titleOf(about)],
    [outOfTurn(room), sentenceOf(about), turn.action ? pickPrompt(play) : el("strong.next-step", "Choose an action.")],
    backButton(turn),
    passButton(turn),
  );
}

function turnTray(play) {
  const { kit, room, turn } = play;
  const { table } = room;
  const about = turn.action ?? turn.options.rule;
  const yours = [whose(play), titleOf(about)];
  if (turn.options.spreads.length && !turn.action) {
    const piece = el(
      "div.offer",
      set(kit.piece(table.seat, table.spreading), { "data-large": true }),
    );
    return trayOf(piece, yours, `Tap a marked place to put your ${spoken(table.spreading)} there.`);
  }
  const draw =
    turn.options.may_draw &&
    button(
      "Draw a tile",
      saying(() => turn.play("draw")),
      { "data-hinted": turn.hinted === "draw" },
    );
  const turns = turn.turns.length;
  const choosing = turn.options.may_draw
    ? "Lay a face-up tile, or draw."
    : turn.lays.size > 1
      ? "Choose a tile, then tap a green cell."
      : "Tap a green cell.";
  const oneWay = kit.has_rotation ? "It fits here in just one way." : "It fits here.";
  const placing = turns > 1 ? `It fits here in ${turns} ways.` : oneWay;
  return trayOf(
    offer(kit, table, turn),
    yours,
    [outOfTurn(room), sentenceOf(about), el("strong.next-step", turns ? placing : choosing)],
    turn.action && !turn.soleAction && backButton(turn),
    passButton(turn),
    !turn.action && draw,
    kit.has_rotation &&
      button("Rotate", () => turn.rotate(), {
        sign: "rotate",
        disabled: turns < 2,
        "aria-keyshortcuts": "R",
        "data-repeats": "rotate",
      }),
    button(
      "Place tile",
      saying(() => turn.place()),
      { sign: "tick", look: "primary", disabled: !turns, "data-first": turns > 0 },
    ),
  );
}

function waitingTray(play) {
  const { kit, room } = play;
  const { table } = room;
  const { name, bot, away, stand_in: standIn } = room.seats[table.seat - 1];
  const busy = table.seat === table.turn ? " is playing…" : " has a choice to make…";
  const thinking = room.preparing && bot !== "random" ? " is getting ready…" : " is thinking…";
  const doing = bot ? thinking : away ? " is away" : busy;
  const detail = room.seats.some((seat) => seat.mine)
    ? away && "The game waits for them to come back."
    : "You are watching.";
  const who = el("bdi", standIn ? `${standIn}, for ${name},` : name);
  return trayOf(offer(kit, table), [who, doing], detail, waitingButtons(play, table.seat));
}

function veiledTray(play) {
  const { kit, room } = play;
  const { table } = room;
  const backs = el(
    "div.offer",
    el(
      "div.offered",
      [...table.hand, ...table.private.flatMap(({ things }) => things)].map(({ deck }) =>
        el("span.slot", deck ? kit.card(null, deck) : kit.tile(null)),
      ),
    ),
  );
  const title = ["Pass the screen to ", el("bdi", room.seats[table.seat - 1].name)];
  return trayOf(
    backs,
    title,
    "The others should look away.",
    button("Show my hand", () => play.unveil(), {
      look: "primary",
      sign: "eye",
      "data-first": true,
    }),
  );
}

function claimTray({ kit, room, turn, board }) {
  const { seat } = room.table;
  const otherwise = turn.actions.length ? ", or take an action" : "";
  const kinds = turn.pieces.map((piece) =>
    el(
      "button.button.chip",
      {
        type: "button",
        "data-key": piece,
        "aria-pressed": piece === turn.piece,
        onclick: () => turn.choosePiece(piece),
      },
      kit.piece(seat, piece),
      capital(spoken(piece)),
    ),
  );
  const point = (claim, on) => () =>
    board.choice
      .querySelector(`[data-segment="${claim.segment}"]`)
      ?.classList.toggle("pointed", on);
  const choices = turn.claimsForPiece.map((claim) => {
    const pointing = {
      onpointerenter: point(claim, true),
      onfocus: point(claim, true),
      onpointerleave: point(claim, false),
      onblur: point(claim, false),
    };
    return button(
      capital(claim.where),
      saying(() => turn.play(claim.move)),
      {
        look: "chip.primary",
        "aria-label": claimLabel(claim),
        title: claimLabel(claim),
        "data-hinted": claim.move === turn.hinted,
        ...pointing,
      },
    );
  });
  const skip = saying(() => turn.skip());
  return trayOf(
    el(
      "div.offer",
      kinds.length > 1
        ? el("div.kinds", kinds)
        : set(kit.piece(seat, turn.piece), { "data-large": true }),
    ),
    turn.piece ? `Send your ${spoken(turn.piece)}${otherwise}?` : "Take an action?",
    turn.piece ? el("span.claims", choices) : "There is nothing to claim on this tile.",
    backButton(turn),
    button("Skip", skip, {
      sign: "next",
      "data-first": true,
      "data-hinted": [turn.placement?.move ?? "pass", "pass"].includes(turn.hinted),
    }),
  );
}

function intervalTray(play) {
  const { round, text } = play.interval;
  const on = button(`On to round ${round + 1}`, () => play.resume(), {
    look: "primary",
    sign: "next",
    "data-first": true,
  });
  return trayOf(null, `Round ${round} is over`, `${text.slice(text.indexOf(": ") + 2)}.`, on);
}

function pastTray(play) {
  const { tiles, heading, controls } = play.past;
  const back = button("Back to the game", () => play.resume(), { look: "primary" });
  return [tiles, el("div.prompt", heading, controls), el("div.actions", back)];
}

function overTray(play) {
  const why = play.room.table.result.why ?? "The game is over.";
  const scores = button("Scores", () => play.showResult(), { look: "primary", sign: "crown" });
  return trayOf(null, verdict(play.room), why, againButton(play), scores);
}
