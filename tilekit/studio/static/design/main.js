// The first page: a choice of games if there are several, and otherwise the design view.

import { fill } from "../common/dom.js";
import { deadEnd } from "../common/notices.js";
import { guardAgainstSecondTaps } from "../common/taps.js";
import { call } from "./api.js";
import { chooser } from "./chooser.js";
import { designView } from "./view.js";

guardAgainstSecondTaps();

try {
  const { games } = await call("GET", "games");
  const asked = new URLSearchParams(location.search).get("game");
  const game = games.length === 1 ? games[0].id : games.find(({ id }) => id === asked)?.id;
  fill(document.getElementById("page"), game ? designView(game, games.length > 1) : chooser(games));
} catch (error) {
  deadEnd(error.message);
}
