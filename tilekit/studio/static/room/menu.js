// The menu of a game, and the dialogs that it opens.

import { button, icon } from "../common/controls.js";
import { el } from "../common/dom.js";
import { dialog, saying, toast } from "../common/notices.js";
import { ruleSections, scoringTable } from "../common/rules.js";

const KEYS = [
  ["N, P", "Next or previous cell"],
  ["R", "Rotate"],
  ["Enter", "Place the tile"],
  ["Esc", "Go back a step"],
  ["Arrows", "Move the board"],
  ["+, −, 0", "Zoom in, out, or to fit"],
];

export function showMenu(play) {
  const { room, link, past } = play;
  const item = (label, sign, action) => button(label, saying(action), { sign, look: "quiet" });
  const field = el("input", { readonly: true, value: link.url, "aria-label": "This room’s link" });
  const node = dialog(
    "Menu",
    el(
      "div.menu",
      item("How to play", "book", () => showRules(play.kit)),
      item("Step through the moves", "clock", () => {
        node.close();
        past.look(room.table.move);
      }),
      item("Save the record", "save", async () => {
        await saveRecord(play);
        node.close();
      }),
      item("Save this position as a rule test", "tick", () => askForTest(play)),
      room.host && el("a.button.quiet", { href: "/" }, icon("back"), "Back to the studio"),
    ),
    room.shared &&
      el(
        "div.row",
        field,
        button("Copy", () => copyLink(field), { sign: "link" }),
      ),
    el(
      "dl.keys",
      KEYS.map(([keys, what]) => [el("dt", el("kbd", keys)), el("dd", what)]),
    ),
  );
}

export function showRules(kit) {
  dialog("How to play", ruleSections(kit), scoringTable(kit)).classList.add("wide");
}

export async function saveRecord({ ask }) {
  download(await ask({ do: "record" }));
}

function askForTest({ ask, table }) {
  const name = el("input", { id: "test-name", required: true, maxlength: 200, autofocus: true });
  const save = saying(async (event) => {
    event.preventDefault();
    const test = await ask({ do: "test", name: name.value, move: table.move });
    node.close();
    if (test.added) return toast(`Added to ${test.added}.`);
    download(test);
    toast(`Put ${test.file} beside the ruleset, and run tilekit test.`);
  });
  const node = dialog(
    "Save as a rule test",
    el(
      "p.faint",
      `The test plays these ${table.move} moves, and expects the scores and pieces as they now stand.`,
    ),
    el(
      "form.field",
      { onsubmit: save },
      el("label", { for: "test-name" }, "What does it show?"),
      el("div.row", name, el("button.button.primary", "Save")),
    ),
  );
}

function download({ file, text }) {
  el("a", {
    href: URL.createObjectURL(new Blob([text], { type: "text/plain" })),
    download: file,
  }).click();
}

/** A page on plain HTTP has no navigator.clipboard, except on the computer that serves it. */
export async function copyLink(field) {
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  toast(copied || document.execCommand("copy") ? "The link is copied." : "Copy the marked link.");
}
