// The tray under the board. It shows the stage that the game is at, and minds the focus.

import { refill, set } from "../common/dom.js";
import { STAGES } from "./stages.js";

export function drawTray(play) {
  const { room, turn, tray, table } = play;
  const stage = stageOf(play);
  const hadFocus = [tray, play.board.node, play.display].some((part) => part.contains(document.activeElement));
  const chosen = [turn?.action?.name, turn?.picked, turn?.cell];
  const isGettingReady = stage === "waiting" && Boolean(room.preparing);
  // The stepper is left in place as the moves go by, or its slider couldn't be dragged.
  const shown = play.past.table
    ? []
    : [room.version, room.seats, isGettingReady, turn?.tile, turn?.placement, turn?.piece, turn?.hinted, chosen];
  set(tray, { "data-stage": stage, "data-spreading": Boolean(table.spreading) });
  refill(tray, [stage, shown], () => STAGES[stage](play));
  const lost = document.activeElement === document.body;
  if (hadFocus && (lost || (turn?.placement && !tray.contains(document.activeElement))))
    focusTray(play);
}

export const focusTray = ({ tray }) =>
  tray.querySelector("[data-first]")?.focus({ preventScroll: true });

function stageOf({ room, past, interval, veiled, turn }) {
  if (past.table) return past.table.move === interval?.move ? "interval" : "past";
  if (room.table.result) return "over";
  if (veiled) return "veiled";
  if (!turn) return "waiting";
  if (turn.isClaiming) return "claim";
  return turn.action?.lays || !(turn.action || turn.onlyActs) ? "turn" : "action";
}
