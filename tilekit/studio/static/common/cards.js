// Cards and tiles, large enough to read.

/** @import {Pictures} from "./messages.js" */

import { el } from "./dom.js";
import { dialog } from "./notices.js";

/**
 * @param {Pictures} kit
 * @param {string} title
 * @param {string[]} cards
 */
export function showCards(kit, title, cards) {
  const items = cards.map((card) => el("li", kit.card(card)));
  dialog(title, el("ul.cards", items)).classList.toggle("wide", cards.length > 2);
}

/**
 * @param {Pictures} kit
 * @param {string} title
 * @param {string[]} tiles
 */
export function showTiles(kit, title, tiles) {
  const items = tiles.map((tile) => el("li", kit.tile(tile, { sharp: true })));
  dialog(title, el("ul.cards.of-tiles", items)).classList.toggle("wide", tiles.length > 3);
}

/**
 * Every card of the game, deck by deck.
 * @param {Pictures} kit
 */
export const allCards = (kit) =>
  kit.decks.map(({ name }) => {
    const cards = kit.cards.filter(({ deck }) => deck === name);
    const total = cards.reduce((sum, { count }) => sum + count, 0);
    return [
      el("h3.deck", name.replaceAll("_", " "), el("small", ` ${total} in all`)),
      el(
        "ul.cards",
        cards.map(({ name, count }) => el("li", kit.card(name), count > 1 && `×${count}`)),
      ),
    ];
  });
