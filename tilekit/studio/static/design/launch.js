// From the design view to the table: a new game, a record, or a game already under way.

import { button, icon } from "../common/controls.js";
import { capital, el, listed } from "../common/dom.js";
import { knownRooms, rememberRoom } from "../common/memory.js";
import { dialog, saying } from "../common/notices.js";
import { call } from "./api.js";

const MOST_RECENT = 5;

export function launchButtons(game) {
  const create = (shared) =>
    saying(async () => enter(await call("POST", "rooms", { game, shared })));
  const picker = el("input", { type: "file", accept: ".jsonl,.json", hidden: true });
  picker.addEventListener(
    "change",
    saying(() => openRecord(game, picker.files[0]).finally(() => (picker.value = ""))),
  );
  return el(
    "nav.launch",
    picker,
    button("Open a record", () => picker.click(), { sign: "clock", look: "dark" }),
    button("Create a room", create(true), { sign: "people", look: "dark" }),
    button("Play here", create(false), { sign: "play", look: "primary" }),
  );
}

function enter({ room, token }, hash = "") {
  rememberRoom(room, { token });
  location.href = `/room/${room}${hash}`;
}

async function openRecord(game, file, number) {
  const opened = await call(
    "POST",
    "records",
    { game, ...(number && { number }) },
    await file.arrayBuffer(),
  );
  if (opened.records) return askWhich(opened.records, (chosen) => openRecord(game, file, chosen));
  if (!opened.warnings.length) return enter(opened, "#step");
  dialog(
    "About this record",
    opened.warnings.map((warning) => el("p", `${capital(warning)}.`)),
    el(
      "div.actions",
      button("Step through it", () => enter(opened, "#step"), { look: "primary" }),
    ),
  );
}

function askWhich(records, open) {
  const number = el("input", {
    id: "number",
    type: "number",
    min: 1,
    max: records,
    value: 1,
    required: true,
    autofocus: true,
  });
  const onsubmit = saying((event) => {
    event.preventDefault();
    return open(number.value);
  });
  dialog(
    "Which game?",
    el(
      "form.field",
      { onsubmit },
      el("label", { for: "number" }, `The file has ${records} records`),
      el("div.row", number, el("button.button.primary", "Open")),
    ),
  );
}

export function recentGames() {
  const rooms = knownRooms()
    .filter((room) => room.game && room.names.length)
    .slice(0, MOST_RECENT);
  const row = ({ id, game, names, stage }) =>
    el(
      "li",
      el(
        "a",
        { href: `/room/${id}` },
        el("span", el("strong", game), el("small", `${listed(names)} · ${stage}`)),
        icon("next"),
      ),
    );
  return (
    rooms.length > 0 &&
    el("section.card.panel.recent", el("h2", "Your games"), el("ul", rooms.map(row)))
  );
}
