// Every game that the studio has kept, each with a note.

/** @import {KeptGame} from "../common/messages.js" */

import { button } from "../common/controls.js";
import { counted, el, fill, listed } from "../common/dom.js";
import { form } from "../common/forms.js";
import { dialog, saying } from "../common/notices.js";
import { call } from "./api.js";

const LONGEST_NOTE = 2000;
const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {string} version */
export const shortVersion = (version) => version.slice(0, 6);

/** @param {() => {name: string, version: string} | undefined} onShow The game in the design view. */
export function keptButton(onShow) {
  const open = saying(async () => {
    /** @type {{games: KeptGame[]}} */
    const { games } = await call("GET", "kept");
    const rows = games.map((game) => row(game, onShow()));
    const none = el("p.faint", "Every game that is played here is kept. There are none yet.");
    dialog("Your games", rows.length ? el("ul.kept", rows) : none).classList.add("wide");
  });
  return button("Your games", open, { sign: "log", look: "dark" });
}

/**
 * @param {KeptGame} game
 * @param {{name: string, version: string} | undefined} current
 */
function row(game, current) {
  const date = el("small", DATES.format(1000 * game.created));
  if (game.fault) return el("li", date, el("p.refusal", game.fault));
  const age = game.version === current?.version ? "current" : "older";
  const isComparable = game.name === current?.name || age === "current";
  return el(
    "li",
    el(
      "header",
      el("a", { href: `/room/${game.room}#host` }, game.name),
      el(
        "span.version",
        { "data-age": isComparable && age },
        `Rules ${shortVersion(game.version)}`,
        isComparable && ` · ${age}`,
      ),
      date,
    ),
    el("p", el("strong", verdict(game)), " ", players(game), ". ", game.result?.why),
    note(game),
  );
}

/** @param {KeptGame} game */
function verdict({ moves, result, players }) {
  if (moves === null) return "Not started.";
  if (!result) return `Unfinished after ${counted(moves, "move")}.`;
  const winners = result.winners.map((seat) => players[seat - 1]);
  return winners.length ? `${listed(winners)} won.` : "Nobody won.";
}

/** @param {KeptGame} game */
const players = ({ players: names, result }) =>
  listed(names.map((name, i) => (result ? `${name}\u00a0(${result.scores[i]})` : name)));

/** @param {KeptGame} game */
function note(game) {
  const node = el("div.note");
  const show = () =>
    fill(
      node,
      game.note && el("p", game.note),
      button(game.note ? "Change the note" : "Add a note", edit, { look: "link" }),
    );
  function edit() {
    const text = el("textarea", { "aria-label": "Note", maxlength: LONGEST_NOTE }, game.note);
    const save = async () => {
      game.note = (await call("POST", "note", { room: game.room }, text.value)).note;
      show();
    };
    fill(node, form(save, text, el("div.actions", el("button.button.chip", "Save the note"))));
    text.focus();
  }
  return show();
}
