// A link to the room, to copy or to scan, at whichever of the computer's addresses works.

/** @import {Link} from "../common/messages.js" */

import { button } from "../common/controls.js";
import { el, set } from "../common/dom.js";
import { urlOf } from "../common/kit.js";
import { toast } from "../common/notices.js";

/**
 * @param {string} label
 * @param {Link[]} links
 */
export function linkChoice(label, links) {
  const field = el("input", { readonly: true, "aria-label": label, onfocus: () => field.select() });
  const code = el("img.qr", { alt: "The link as a QR code" });
  const choose = (/** @type {Link} */ { url, qr }) => {
    field.value = url;
    set(code, { src: qr && urlOf(qr), hidden: !qr });
  };
  const addresses = el(
    "select",
    { "aria-label": "Address", onchange: () => choose(links[addresses.selectedIndex]) },
    links.map(({ url, adapter }) =>
      el("option", new URL(url).hostname, adapter && ` (${adapter})`),
    ),
  );
  choose(links[0]);
  return el(
    "div.invitation",
    code,
    el(
      "div.field",
      el("span.label", label),
      el(
        "div.row",
        field,
        button("Copy", () => copy(field), { sign: "link", bare: true }),
      ),
      links.length > 1 && [el("small", "If it doesn’t open, try another address."), addresses],
      !links[0].qr &&
        el(
          "small",
          "It works only on this computer. To let others in, start the studio with ",
          el("code", "--host 0.0.0.0"),
          ".",
        ),
    ),
  );
}

/**
 * A page on plain HTTP has no navigator.clipboard, except on the computer that serves it.
 * @param {HTMLInputElement} field
 */
async function copy(field) {
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  toast(copied || document.execCommand("copy") ? "The link is copied." : "Copy the marked link.");
}
