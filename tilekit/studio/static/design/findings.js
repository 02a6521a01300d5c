// Faults that stop a game from loading, and what the checks found in one that loads.

import { icon } from "../common/controls.js";
import { capital, counted, el, refill } from "../common/dom.js";

const finding = ({ severity, where, message, excerpt, remedy }, withExcerpt) =>
  el(
    "li.finding",
    { "data-severity": severity },
    icon(severity),
    el(
      "div",
      el("p.where", [capital(severity), where].filter(Boolean).join(" · ")),
      el("p.message", capital(message)),
      withExcerpt && excerpt && excerptAtCaret(excerpt),
      remedy && el("p.remedy", remedy),
    ),
  );

/** On a long line, the fault is scrolled into sight. */
function excerptAtCaret(excerpt) {
  const caret = el("mark", "^");
  const node = el("pre", excerpt.replace(/\^$/, ""), caret);
  requestAnimationFrame(() => (node.scrollLeft = caret.offsetLeft - node.clientWidth / 2));
  return node;
}

export const faultSheet = (faults, hasPicture) =>
  el(
    "section.card.panel",
    el("h2", `${counted(faults.length, "fault")} to mend`),
    el(
      "ul.findings",
      faults.map((fault) => finding(fault, true)),
    ),
    el(
      "p.faint",
      hasPicture
        ? "Behind this is the last version that worked. Save again, and the page follows."
        : "Save again, and the page follows.",
    ),
  );

export function showChecks(node, { notes, checking }) {
  const busy = Boolean(checking.progress);
  const serious = notes.filter((note) => note.severity !== "note");
  const mild = notes.filter((note) => note.severity === "note");
  const wasOpen = Boolean(node.querySelector("details")?.open);
  refill(node, [notes, busy, checking.failed], () => [
    el("h2", "Checks ", busy && el("small", "playing it through…")),
    checking.failed && el("p.refusal", checking.failed),
    !serious.length &&
      !checking.failed &&
      el(
        "p.clean",
        icon("tick"),
        busy ? "No warnings so far." : "It plays to its end, with no warnings.",
      ),
    serious.length > 0 &&
      el(
        "ul.findings",
        serious.map((note) => finding(note)),
      ),
    mild.length > 0 &&
      el(
        "details",
        { open: wasOpen },
        el("summary", counted(mild.length, "note")),
        el(
          "ul.findings",
          mild.map((note) => finding(note)),
        ),
      ),
  ]);
}
