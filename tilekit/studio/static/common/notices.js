// Things said over the page: passing toasts, dialogs, and a page that is only a message.

import { button, logo } from "./controls.js";
import { el, fill } from "./dom.js";

const TOAST_MS = 5000;
const MOST_TOASTS = 3;

export function toast(text, picture) {
  const toasts = document.getElementById("toasts");
  const node = toasts.appendChild(el("p.toast", picture, el("span", text)));
  if (toasts.children.length > MOST_TOASTS) toasts.firstChild.remove();
  setTimeout(() => node.remove(), TOAST_MS);
}

/** Wraps an action so that a refusal is said, and not thrown. */
export const saying =
  (action) =>
  async (...given) => {
    try {
      return await action(...given);
    } catch (error) {
      const open = document.querySelector("dialog[open] .refusal");
      if (open) open.textContent = error.message;
      else toast(error.message);
    }
  };

export function dialog(title, ...children) {
  document.querySelector("dialog")?.close();
  const node = el(
    "dialog.card",
    {
      "aria-label": title,
      onclose: () => node.remove(),
      onclick: (event) => event.target === node && node.close(),
    },
    el(
      "div.dialog-body",
      el(
        "header",
        el("h2", title),
        button("Close", () => node.close(), { sign: "close", bare: true, look: "quiet" }),
      ),
      children,
      el("p.refusal", { role: "alert" }),
    ),
  );
  document.body.appendChild(node).showModal();
  return node;
}

export function deadEnd(text) {
  fill(
    document.getElementById("page"),
    el("main.centred", el("div.card.dead-end", logo(), el("p", { role: "alert" }, text))),
  );
}

export function showConnected(connected) {
  document.querySelector(".offline")?.remove();
  if (!connected)
    document.body.append(
      el("p.offline", { role: "alert" }, "The studio can’t be reached. Trying again…"),
    );
}
