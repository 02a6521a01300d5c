// Who plays and who watches, and the ways in which a seat changes hands during a game.

/** @import {Room, Screen, Seat} from "../common/messages.js" */

import { button } from "../common/controls.js";
import { counted, el, listed } from "../common/dom.js";
import { confirm, form } from "../common/forms.js";
import { remember } from "../common/memory.js";
import { dialog, saying } from "../common/notices.js";
import { claimToBeHost, showDeviceLink } from "./identity.js";

const LONGEST_NAME = 40;

/**
 * `Watching: Pink and 2 guests`, or nothing.
 * @param {Room} room
 */
export function watching({ watchers }) {
  const others = watchers.filter(({ mine }) => !mine);
  const names = others.flatMap(({ name }) => name ?? []);
  if (names.length < others.length) names.push(counted(others.length - names.length, "guest"));
  return names.length > 0 && `Watching: ${listed(names)}`;
}

/**
 * What the Players dialog holds.
 * @param {Screen} screen
 */
export function people(screen) {
  const { room, ask } = screen;
  const isRunning = !room.table?.result;
  const isWatching = !room.seats.some(({ mine }) => mine);
  const end = () =>
    confirm(
      {
        title: "End the game?",
        text: "It stops for everyone, with no winner, and is kept as it stands.",
        yes: "End the game",
      },
      () => ask({ do: "end" }),
    );
  return [
    el(
      "ol.lobby-seats",
      room.seats.map((seat, i) => seatRow(screen, seat, i + 1, isRunning)),
    ),
    watching(room) && el("p.faint", watching(room)),
    isRunning && isWatching && !room.host && watcherName(screen),
    el(
      "div.actions",
      identityButtons(screen),
      isRunning && room.host && button("End the game", end),
    ),
  ];
}

/** @param {Screen} screen */
export function identityButtons(screen, look = "") {
  const { host, seats } = screen.room;
  const toDevice = saying(() => showDeviceLink(screen));
  return [
    (host || seats.some(({ mine }) => mine)) && button("Use another device", toDevice, { look }),
    !host && button("I’m the host", saying(claimToBeHost), { look }),
  ];
}

/**
 * What the tray offers while the game waits for another seat.
 * @param {Screen} screen
 * @param {number} waitingFor
 */
export function waitingButtons(screen, waitingFor) {
  const { seats, host } = screen.room;
  const lent = seats.findIndex(({ was_mine, resigned }) => was_mine && !resigned) + 1;
  const giveAway = () => chooseStandIn(screen, waitingFor);
  return [
    lent > 0 && giveBackButton(screen, lent),
    host && seats[waitingFor - 1].away && button("Give the seat away", giveAway),
  ];
}

/**
 * @param {Screen} screen
 * @param {Seat} seat
 * @param {number} number
 * @param {boolean} isRunning
 */
function seatRow(screen, seat, number, isRunning) {
  const { room, ask, kit } = screen;
  const { name, mine, stand_in, was_mine, resigned } = seat;
  const resign = () =>
    confirm(
      {
        title: `Resign as ${name}?`,
        text: "You can’t win after this. If the others can go on, a bot plays your seat.",
        yes: "Resign",
      },
      () => ask({ do: "resign", seat: number }),
    );
  const giveAway = () => chooseStandIn(screen, number);
  const buttons = [
    mine && !resigned && button("Resign", resign, { look: "chip", "aria-label": `Resign ${name}` }),
    stand_in && (room.host || (was_mine && !resigned)) && giveBackButton(screen, number, "chip"),
    room.host &&
      button("Give away", giveAway, { look: "chip", "aria-label": `Give ${name}’s seat away` }),
  ];
  return el(
    "li",
    kit.piece(number),
    el("span.sitter", el("bdi.name", name), el("small", status(seat))),
    isRunning && el("span.chips", buttons),
  );
}

/** @param {Seat} seat */
function status({ bot, mine, away, stand_in, resigned }) {
  const words = [
    resigned && "resigned",
    stand_in && `played by ${stand_in}`,
    mine ? "on this screen" : away ? "away" : !stand_in && (bot ? "a bot" : "here"),
  ];
  return words.filter(Boolean).join(" · ");
}

/**
 * @param {Screen} screen
 * @param {number} seat
 */
function giveBackButton({ room, ask }, seat, look = "primary") {
  const { name, was_mine } = room.seats[seat - 1];
  const giveBack = saying(() => ask({ do: "give back", seat }));
  if (was_mine) return button("Take my seat back", giveBack, { look });
  return button("Give back", giveBack, { look, "aria-label": `Give the seat back to ${name}` });
}

/**
 * @param {Screen} screen
 * @param {number} seat
 */
function chooseStandIn({ room, ask }, seat) {
  const { name, mine } = room.seats[seat - 1];
  /** @type {(label: string, sign: string, to: object) => Element} */
  const choice = (label, sign, to) => {
    const give = saying(() => ask({ do: "hand over", seat, ...to }).then(() => node.close()));
    return button(label, give, { sign, look: "quiet" });
  };
  const node = dialog(
    `Who plays for ${name}?`,
    el("p.faint", "They see all that the seat may see. The seat can be given back at any time."),
    el(
      "div.menu",
      room.watchers
        .filter((watcher) => !watcher.mine)
        .map(({ name, number }) => choice(name ?? "A guest", "eye", { watcher: number })),
      room.bots.map(({ bot, name }) => choice(`${name} bot`, "bot", { bot })),
      !mine && choice("Someone on this screen", "people", {}),
    ),
  );
}

/** @param {Screen} screen */
function watcherName({ room, ask }) {
  const name = el("input", {
    id: "watcher",
    "data-key": "watcher",
    required: true,
    maxlength: LONGEST_NAME,
    value: room.watchers.find(({ mine }) => mine)?.name,
  });
  const send = async () => {
    await ask({ do: "name", name: name.value });
    remember("name", name.value);
    name.closest("dialog")?.close();
  };
  return form(
    send,
    el("label", { for: "watcher" }, "Your name, so that the host can give you a seat"),
    el("div.row", name, el("button.button", "Save")),
  );
}
