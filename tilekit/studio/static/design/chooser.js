// The games to choose from.

import { logo } from "../common/controls.js";
import { el, fill } from "../common/dom.js";
import { urlOf } from "../common/kit.js";
import { call } from "./api.js";
import { keptButton } from "./kept.js";

export function chooser(games) {
  const cards = games.map(({ id, label }) =>
    el(
      "a.card.game",
      { href: `/?${new URLSearchParams({ game: id })}` },
      el("div.cover"),
      el("h2", label),
      el("p.faint"),
    ),
  );
  showCovers(games, cards);
  return el(
    "main.chooser",
    el(
      "header",
      logo(),
      el("h1", "Choose a game"),
      el("p", "To start one of your own, run ", el("code", "tilekit new NAME"), "."),
      keptButton(() => undefined),
    ),
    el("div.games", cards),
  );
}

/** One after another, since the server draws each game for the first time. */
async function showCovers(games, cards) {
  for (const [i, { id }] of games.entries()) {
    const [cover, title, about] = cards[i].children;
    try {
      const game = await call("GET", "cover", { game: id });
      fill(
        cover,
        game.tiles.map((text) => el("img", { src: urlOf(text), alt: "" })),
      );
      fill(title, game.name);
      fill(about, game.about);
    } catch (error) {
      fill(about, error.message);
    }
  }
}
