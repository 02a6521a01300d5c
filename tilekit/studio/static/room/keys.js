// The keyboard at the table. The menu lists these keys.

import { saying } from "../common/notices.js";
import { focusTray } from "./tray.js";
import { showUnseen } from "./unseen.js";

export function listenToKeys(play) {
  addEventListener("keydown", (event) => {
    const elsewhere =
      event.target.closest("input, dialog") ||
      (event.key.startsWith("Arrow") && event.target.closest(".scroll"));
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || elsewhere)
      return;
    const action = actionFor(play, event);
    if (action) saying(action)();
    if (action || play.board.camera.key(event.key)) event.preventDefault();
  });
}

function actionFor(play, { key, target }) {
  const { turn, past, board, chosen } = play;
  const toCell = (step) => () => {
    if (!turn.isLaying || !turn.cells.length) return focusNextTarget(play, step);
    turn.nextCell(step);
    if (!turn.placement) return;
    board.camera.reveal(play.kit.centre(...turn.cell));
    focusTray(play);
  };
  if (key === "Escape" && chosen) return () => play.choose(chosen);
  if (key.toLowerCase() === "t") return () => showUnseen(play);
  if (past.table)
    return {
      escape: () => play.resume(),
      n: () => past.look(past.wanted + 1),
      p: () => past.look(past.wanted - 1),
    }[key.toLowerCase()];
  if (!turn) return null;
  if (key === "Enter") return !target.closest("button, a") && (() => turn.place());
  return {
    n: toCell(1),
    p: toCell(-1),
    r: () => turn.rotate(),
    h: play.room.alone && !play.hinting && (() => play.hint()),
    escape: () => turn.back(),
  }[key.toLowerCase()];
}

/** Where there is no cell to choose, N and P go through the marked places and the claims. */
function focusNextTarget({ node }, step) {
  const targets = [...node.querySelectorAll(".target[tabindex], .thing.lit, .claims .button")];
  const at = targets.indexOf(document.activeElement);
  targets.at(((at < 0 ? Math.min(0, -step) : at) + step) % targets.length)?.focus();
}
