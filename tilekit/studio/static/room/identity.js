// Who this browser is in a room, and how it stays so on another device or in the next room.

/** @import {Screen} from "../common/messages.js" */

import { el } from "../common/dom.js";
import { form } from "../common/forms.js";
import { recall, recallRoom, remember, rememberRoom } from "../common/memory.js";
import { dialog } from "../common/notices.js";
import { linkChoice } from "./links.js";

export const roomId = location.pathname.split("/").at(-1);

/** A link may bring a device's token, or come from the designer's list. Neither stays on show. */
export function takeFromLink() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (given.has("device")) rememberRoom(roomId, { token: given.get("device") });
  else if (given.has("host")) rememberRoom(roomId, { isDesigner: true });
  else return false;
  history.replaceState(null, "", location.pathname);
  return true;
}

/** A studio that only its own computer can reach has no key, and takes any for it. */
export function hello() {
  const { token, isDesigner } = recallRoom(roomId);
  return { token, name: recall("name"), key: recall("key") ?? (isDesigner ? "" : undefined) };
}

/**
 * The next room knows the same tokens.
 * @param {string} next
 */
export function moveOn(next, { keepsHistory = true } = {}) {
  const { token, isDesigner } = recallRoom(roomId);
  if (!recallRoom(next).token) rememberRoom(next, { token, isDesigner });
  location[keepsHistory ? "assign" : "replace"](`/room/${next}`);
}

/** @param {Screen} screen */
export async function showDeviceLink({ ask, room }) {
  const { links } = await ask({ do: "device" });
  const brings = room.host ? "plays your seats and is the host too" : "plays your seat";
  dialog(
    "Go on from another device",
    el("p", `Whoever opens this link ${brings}, so keep it to yourself.`),
    linkChoice("Your own link", links),
  );
}

export async function claimToBeHost() {
  if (await becomeHost("")) return;
  const typed = el("input", { id: "key", required: true, autofocus: true, autocomplete: "off" });
  const send = async () => {
    if (!(await becomeHost(typed.value.split("#key=").at(-1).trim())))
      throw new Error("That isn’t the link in the studio’s terminal.");
  };
  dialog(
    "Are you the host?",
    form(
      send,
      el("label", { for: "key" }, "Paste the link that the studio printed in its terminal"),
      el("div.row", typed, el("button.button.primary", "Go on")),
    ),
  );
}

/** @param {string} key */
async function becomeHost(key) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(key)}` };
  if (!(await fetch("/api/games", { headers })).ok) return false;
  if (key) remember("key", key);
  rememberRoom(roomId, { isDesigner: true });
  location.reload();
  return true;
}
