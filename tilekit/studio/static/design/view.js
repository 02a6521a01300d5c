// The design view: it follows the server's news of one game, and hands each part its share.

import { allCards } from "../common/cards.js";
import { icon, logo } from "../common/controls.js";
import { el, fill, listed, refill } from "../common/dom.js";
import { Kit } from "../common/kit.js";
import { ruleSections, scoringTable } from "../common/rules.js";
import { connect } from "../common/socket.js";
import { addonsButton } from "./addons.js";
import { key } from "./api.js";
import { faultSheet, showChecks } from "./findings.js";
import { Gallery } from "./gallery.js";
import { keptButton, shortVersion } from "./kept.js";
import { launchButtons } from "./launch.js";
import { ownRules } from "./own_rules.js";
import { Products } from "./products.js";
import { Reading } from "./reading.js";

export function designView(game, hasOthers) {
  let kit;
  let written = [];
  const title = el("div.title", el("h1", "Reading the game…"));
  const addons = el("small");
  const faults = el("div.faults", { role: "alert" });
  const scoring = el("section.card.panel");
  const cards = el("section.card.panel.decks");
  const own = el("section.card.panel.own-rules");
  const rules = el("section.card.panel");
  const checks = el("section.card.panel.checks");

  const ask = connect("/ws/design", () => ({ key, game }), {
    kit(message) {
      kit = new Kit(message);
      document.title = `${kit.name} · tilekit`;
      fill(scoring, el("h2", "Scoring"), scoringTable(kit));
      fill(cards, kit.cards.length > 0 && [el("h2", "Cards"), allCards(kit)]);
      fill(rules, el("h2", "The rules, as tilekit reads them"), ruleSections(kit));
    },
    design(design) {
      const version = `rules ${shortVersion(kit.version)}`;
      const about = `${kit.about} · ${version} · following ${listed(design.files)}`;
      fill(title, el("h1", kit.name, addons), el("p", { title: about }, about));
      gallery.show(kit, design);
      written = design.own_rules;
    },
    status(status) {
      node.toggleAttribute("data-broken", status.faults.length > 0);
      node.toggleAttribute("data-empty", !kit);
      if (!kit && status.faults.length) fill(title, el("h1", "The game can’t be read yet"));
      refill(
        faults,
        status.faults,
        () => status.faults.length > 0 && faultSheet(status.faults, Boolean(kit)),
      );
      fill(
        addons,
        status.addons.length > 0 && ` with ${listed(status.addons)}`,
        status.left_out.length > 0 && ` without ${listed(status.left_out)}`,
      );
      showChecks(checks, status);
      reading.show(status.reading);
      const firing = (!status.reading.outdated && status.reading.result?.firing) || null;
      refill(own, [written, firing], () => ownRules(written, firing));
      products.show(status);
    },
  });
  const [gallery, reading, products] = [new Gallery(ask), new Reading(), new Products(ask)];

  const home = hasOthers
    ? el(
        "a.button.dark.bare",
        { href: "/", "aria-label": "All games", title: "All games" },
        icon("back"),
      )
    : logo();
  const others = [addonsButton(ask), keptButton(() => kit)];
  const node = el(
    "div.design",
    { "data-empty": true },
    el("header.bar", home, title, launchButtons(game, others)),
    faults,
    el(
      "main.sheets",
      el("div.column", gallery.node, cards, own, scoring, rules),
      el("div.column", reading.node, checks, products.node),
    ),
  );
  return node;
}
