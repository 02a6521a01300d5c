// Forms and questions whose answer goes to the server once.

import { button } from "./controls.js";
import { el } from "./dom.js";
import { dialog, saying } from "./notices.js";

/**
 * A form that can't be sent again while the server has yet to answer.
 * @param {() => Promise<unknown>} send
 * @param {unknown[]} children
 * @returns {HTMLFormElement}
 */
export function form(send, ...children) {
  let isSending = false;
  const onsubmit = saying(async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    await send().finally(() => (isSending = false));
  });
  return el("form.field", { onsubmit }, children);
}

/**
 * Asks before a step that can't be taken back.
 * @param {{title: string, text: string, yes: string}} words
 * @param {() => Promise<unknown>} action
 */
export function confirm({ title, text, yes }, action) {
  const node = dialog(
    title,
    el("p", text),
    form(
      () => action().then(() => node.close()),
      el(
        "div.actions",
        button("Not now", () => node.close()),
        el("button.button.primary", yes),
      ),
    ),
  );
}
