// The tray's controls for whatever the game's own rules offer.

import { button } from "../common/controls.js";
import { capital, el } from "../common/dom.js";
import { saying } from "../common/notices.js";
import { priceTag } from "./display.js";
import { pictureOf, spoken, told } from "./things.js";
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
  const open = [...room.table.display, ...room.table.private].flatMap(({ things }) => things);
  const isLit = (pick) => open.some(({ key }) => key === pick.key);
  const lit = picks.find(isLit);
  const marked = onBoard
    ? onBoard.piece
      ? "piece"
      : onBoard.at.segment === null
        ? (onBoard.is_space ? "space" : "tile")
        : "spot"
    : lit && ["piece", "card", "tile"].find((sort) => lit[sort]);
  const wish = picked.length
    ? `Choose where the ${spoken(picked[0].piece.kind)} goes`
    : `Choose ${action.asks ?? "a piece"}`;
  // A card is too small to read where it lies, so it has a button too.
  const listed = picks.filter((pick) => !pick.at && (pick.card || !isLit(pick)));
  const chip = (pick, i) =>
    el(
      "button.button.chip",
      {
        type: "button",
        "data-key": `pick ${i}`,
        "data-hinted": turn.isHinted(pick),
        onclick: saying(() => turn.pick(pick)),
      },
      !pick.card && pictureOf(kit, pick),
      pick.card ? cardWords(kit, pick.card) : capital(label(pick)),
      !isLit(pick) && priceTag(kit, pick),
    );
  return [
    el("strong.next-step", marked ? `${wish}: tap a marked ${wish.includes(` a ${marked}`) ? "one" : marked}.` : `${wish}:`),
    el("span.claims.listed", listed.map(chip)),
  ];
}

function cardWords(kit, name) {
  const { title, says } = kit.cards.find((card) => card.name === name);
  return el("span", el("strong", title), says && `: ${says}`);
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
