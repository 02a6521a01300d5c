// The keyboard at the table. The menu lists these keys.

import { saying } from "../common/notices.js";
import { focusTray } from "./tray.js";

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
    turn.nextCell(step);
    if (!turn.placement) return;
    board.camera.reveal(play.kit.centre(...turn.placement));
    focusTray(play);
  };
  if (key === "Escape" && chosen) return () => play.choose(chosen);
  if (past.table)
    return {
      escape: () => play.resume(),
      n: () => past.look(past.wanted + 1),
      p: () => past.look(past.wanted - 1),
    }[key.toLowerCase()];
  if (!turn) return null;
  if (key === "Enter") return !target.closest("button, a") && (() => turn.place());
  return { n: toCell(1), p: toCell(-1), r: () => turn.rotate(), escape: () => turn.back() }[
    key.toLowerCase()
  ];
}
