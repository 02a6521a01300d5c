// The small things around the board: the state of the round, Undo and Hint, and the zoom buttons.

import { button } from "../common/controls.js";
import { counted, el } from "../common/dom.js";
import { saying } from "../common/notices.js";
import { olderRulesChip } from "./again.js";
import { ZOOM_STEP } from "./camera.js";
import { showUnseen } from "./unseen.js";

export function facts(play) {
  const { kit, room, table } = play;
  const pile = { type: "button", title: "Tiles still to come", "data-key": "pile" };
  return [
    kit.rounds > 1 && el("span.fact", `Round ${table.round} of ${kit.rounds}`),
    table.phase && el("span.fact.phase", table.phase),
    el(
      "button.fact.pile",
      { ...pile, onclick: saying(() => showUnseen(play)) },
      kit.tile(null),
      `${counted(table.tiles_left, "tile")} left`,
    ),
    olderRulesChip(room),
  ];
}

export function helpButtons(play) {
  const undo = saying(() => play.ask({ do: "undo", to: play.room.undo_to }));
  const help = (label, sign, action, disabled) =>
    button(label, action, { sign, look: "dark", "aria-label": label, disabled });
  return [
    help("Undo", "undo", undo, play.room.undo_to === null),
    help(
      "Hint",
      "hint",
      saying(() => play.hint()),
      !play.turn || Boolean(play.hinting),
    ),
  ];
}

export function zoomButtons(camera) {
  const zoom = (label, sign, action) =>
    button(label, action, { sign, bare: true, look: "dark", "data-repeats": label });
  return el(
    "div.zoom",
    zoom("Zoom in", "plus", () => camera.zoom(ZOOM_STEP)),
    zoom("Zoom out", "minus", () => camera.zoom(1 / ZOOM_STEP)),
    zoom("Show the whole board", "fit", () => camera.fit()),
  );
}
