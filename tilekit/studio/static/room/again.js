// Another game with the same people, and the choice of rules for it.

/** @import {Room, Screen} from "../common/messages.js" */

import { button } from "../common/controls.js";
import { el } from "../common/dom.js";
import { dialog, saying } from "../common/notices.js";
import { moveOn } from "./identity.js";

const CHANGED = { rules: "The rules have changed", looks: "The game’s files have changed" };

/** @param {Room} room */
const whatChanged = ({ outdated }) => outdated && `${CHANGED[outdated]} since this room was made.`;

/**
 * @param {Screen} screen
 * @param {boolean} withCurrentRules
 */
const again = (screen, withCurrentRules) =>
  saying(() =>
    screen.ask({ do: "again", current_rules: withCurrentRules, at: screen.room.version }),
  );

/** @param {Screen} screen */
export function againButton(screen) {
  const { host, next_room } = screen.room;
  if (next_room) return button("Go to the next game", () => moveOn(next_room), { sign: "next" });
  const choose = () =>
    dialog(
      "Which rules?",
      el("p", whatChanged(screen.room)),
      el(
        "div.actions",
        button("The same as last time", again(screen, false)),
        button("As they are now", again(screen, true), { look: "primary" }),
      ),
    );
  const playAgain = () => (screen.room.outdated ? choose() : again(screen, false)());
  return host && button("Play again", playAgain, { sign: "rotate" });
}

/**
 * For the lobby.
 * @param {Screen} screen
 */
export const olderRulesNotice = (screen) =>
  screen.room.outdated &&
  el(
    "div.older",
    el("p", whatChanged(screen.room)),
    screen.room.host && button("Use them as they are now", again(screen, true), { look: "chip" }),
  );

/**
 * For the table.
 * @param {Room} room
 */
export function olderRulesChip(room) {
  const label = room.outdated === "rules" ? "Older rules" : "Older files";
  const text = `${whatChanged(room)} This game keeps those that it began with.`;
  const explain = () => dialog(label, el("p", text));
  return room.outdated && el("button.fact.outdated", { type: "button", onclick: explain }, label);
}
