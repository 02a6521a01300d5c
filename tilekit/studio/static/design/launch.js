// From the design view to the table: a new game or a record.

import { button } from "../common/controls.js";
import { capital, el } from "../common/dom.js";
import { form } from "../common/forms.js";
import { rememberRoom } from "../common/memory.js";
import { dialog, saying } from "../common/notices.js";
import { call } from "./api.js";

export function launchButtons(game, ...others) {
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
    others,
    button("Open a record", () => picker.click(), { sign: "clock", look: "dark" }),
    button("Create a room", create(true), { sign: "people", look: "dark.plays" }),
    button("Play here", create(false), { sign: "play", look: "primary.plays" }),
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
  dialog(
    "Which game?",
    form(
      () => open(number.value),
      el("label", { for: "number" }, `The file has ${records} records`),
      el("div.row", number, el("button.button.primary", "Open")),
    ),
  );
}
