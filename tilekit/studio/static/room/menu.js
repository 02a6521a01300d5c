// The menu of a game, and the dialogs that it opens.

import { allCards } from "../common/cards.js";
import { button, icon } from "../common/controls.js";
import { el } from "../common/dom.js";
import { form } from "../common/forms.js";
import { dialog, saying, toast } from "../common/notices.js";
import { ruleSections, scoringTable } from "../common/rules.js";
import { linkChoice } from "./links.js";
import { showUnseen } from "./unseen.js";

const KEYS = [
  ["N, P", "Next or previous place"],
  ["R", "Rotate"],
  ["Enter", "Place the tile"],
  ["H", "Hint"],
  ["T", "Tiles still to come"],
  ["Esc", "Go back a step"],
  ["Arrows", "Move the board"],
  ["+, −, 0", "Zoom in, out, or to fit"],
];

export function showMenu(play) {
  const { room, past } = play;
  const item = (label, sign, action) => button(label, saying(action), { sign, look: "quiet" });
  const save = (withRules) => () => saveRecord(play, withRules).then(() => node.close());
  const node = dialog(
    "Menu",
    el(
      "div.menu",
      item("How to play", "book", () => showRules(play.kit)),
      item("Tiles still to come", "eye", () => showUnseen(play)),
      item("Players and seats", "people", () => dialog("Players and seats", play.people)),
      room.shared && item("Invite someone", "link", () => invite(play)),
      item("Step through the moves", "clock", () => {
        node.close();
        past.look(room.table.move);
      }),
      item("Save the record", "save", save(false)),
      room.host && item("Save the record with its rules", "save", save(true)),
      item("Save this position as a rule test", "tick", () => askForTest(play)),
      room.host && el("a.button.quiet", { href: "/" }, icon("back"), "Back to the studio"),
    ),
    el(
      "dl.keys",
      KEYS.map(([keys, what]) => [el("dt", el("kbd", keys)), el("dd", what)]),
    ),
  );
}

export function showRules(kit) {
  dialog("How to play", ruleSections(kit), kit.has_points && scoringTable(kit), allCards(kit)).classList.add("wide");
}

async function invite({ ask }) {
  const { links } = await ask({ do: "invite" });
  dialog("Invite someone", linkChoice("They watch until they get a seat", links));
}

/** By itself, a record of older rules would be replayed under the new ones. */
export async function saveRecord({ ask, room }, withRules = false) {
  const isOlder = room.outdated === "rules";
  download(await ask({ do: "record", with_rules: withRules || (isOlder && room.host) }));
  if (isOlder && room.host) toast("The rules have changed since, so the record comes with its own.");
  else if (isOlder) toast("The rules have changed since. The host can save this game with its own.");
}

function askForTest({ ask, table }) {
  const name = el("input", { id: "test-name", required: true, maxlength: 200, autofocus: true });
  const save = async () => {
    const test = await ask({ do: "test", name: name.value, move: table.move });
    node.close();
    if (test.added) return toast(`Added to ${test.added}.`);
    download(test);
    toast(`Put ${test.file} beside the ruleset, and run tilekit test.`);
  };
  const node = dialog(
    "Save as a rule test",
    el(
      "p.faint",
      `The test plays these ${table.move} moves, and expects the scores and pieces as they now stand.`,
    ),
    form(
      save,
      el("label", { for: "test-name" }, "What does it show?"),
      el("div.row", name, el("button.button.primary", "Save")),
    ),
  );
}

/** An iPhone would add .txt to the name of anything that calls itself text. */
function download({ file, text, base64 }) {
  const content = text ?? Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  el("a", {
    href: URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })),
    download: file,
  }).click();
}
