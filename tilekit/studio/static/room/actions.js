// The tray's controls for whatever the game's own rules offer.

import { button } from "../common/controls.js";
import { capital, el } from "../common/dom.js";
import { saying } from "../common/notices.js";
import { pictureOf, told } from "./things.js";
import { isPlain, offers } from "./turn.js";

/** Each by its rule's name and sentence. One that plays at once shows its sentence whole. */
export function actionButtons(turn) {
  const card = (action) =>
    el(
      "button.button.action",
      {
        type: "button",
        "data-key": `action ${action.name}`,
        "data-plain": isPlain(action),
        "data-hinted": offers(action, turn.hinted),
        "aria-label": capital(action.name),
        title: action.says || null,
        onclick: saying(() => turn.chooseAction(action)),
      },
      el("span", el("strong", capital(action.name)), action.says && el("small", action.says)),
    );
  return !turn.action && turn.actions.length > 0 && el("div.own-actions", turn.actions.map(card));
}

/** What to do next, and a button for each pick that isn't on the board. */
export function pickPrompt({ kit, room, turn }) {
  const [{ picks, picked, action }, label] = [turn, (pick) => told(pick.label, room.seats)];
  const onBoard = picks.find((pick) => pick.at);
  const marked = onBoard?.piece ? "piece" : onBoard?.at.segment === null ? "tile" : "spot";
  const wish = picked.length
    ? `Choose where the ${picked[0].piece.kind.replaceAll("_", " ")} goes`
    : `Choose the ${action.asks ?? "piece"}`;
  const chip = (pick, i) =>
    el(
      "button.button.chip",
      {
        type: "button",
        "data-key": `pick ${i}`,
        "data-hinted": turn.isHinted(pick),
        onclick: saying(() => turn.pick(pick)),
      },
      pictureOf(kit, pick),
      capital(label(pick)),
    );
  return [
    el("strong.next-step", onBoard ? `${wish}: tap a marked ${marked}.` : `${wish}:`),
    el("span.claims.listed", picks.filter((pick) => !pick.at).map(chip)),
  ];
}

export const backButton = (turn) =>
  turn.mayGoBack && button("Back", () => turn.back(), { sign: "back", look: "quiet" });

export const passButton = (turn) =>
  turn.options.may_pass &&
  (!turn.action || turn.soleAction) &&
  button(
    "Pass",
    saying(() => turn.play("pass")),
    { sign: "next", "data-first": turn.onlyActs, "data-hinted": turn.hinted === "pass" },
  );
