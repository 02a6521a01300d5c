// Switching add-ons on and off.

/** @import {Addon, Ask} from "../common/messages.js" */

import { button } from "../common/controls.js";
import { capital, el, fill } from "../common/dom.js";
import { dialog, saying } from "../common/notices.js";

/** @param {Ask} ask */
export function addonsButton(ask) {
  const list = el("fieldset.addons");

  /** @param {Parameters<Ask>[0]} request */
  async function update(request) {
    list.disabled = true;
    try {
      /** @type {{addons: Addon[]}} */
      const { addons } = await ask(request);
      fill(list, addons.map(row));
    } finally {
      list.disabled = false;
    }
  }

  /** @param {Addon} addon */
  function row({ name, on, built_in, fault }) {
    const box = el("input", {
      type: "checkbox",
      checked: on,
      disabled: Boolean(fault),
      onchange: saying(() => update({ do: "switch", addon: name, on: !on })),
    });
    const hindrance = fault && `${on ? "The game needs it" : "It doesn’t fit"}: ${fault}.`;
    const why = hindrance ?? (built_in && "The game’s own files take it in.");
    return el("label.check", box, el("span", capital(name), why && el("small", why)));
  }

  const open = saying(() => {
    fill(list, el("p.faint", "Trying each with the game…"));
    dialog(
      "Add-ons",
      el("p.faint", "They count for this page and for new games. Your files stay as they are."),
      list,
    );
    return update({ do: "addons" });
  });
  return button("Add-ons", open, { sign: "plus", look: "dark" });
}
