// The tiles still to come.

/** @import {Ask, Pictures, Table} from "../common/messages.js" */

import { counted, el } from "../common/dom.js";
import { dialog } from "../common/notices.js";

/** @param {{kit: Pictures, ask: Ask, table: Table}} play */
export async function showUnseen({ kit, ask, table }) {
  /** @type {{tiles: {tile: string, count: number}[]}} */
  const { tiles } = await ask({ do: "unseen", move: table.move });
  const left = tiles.filter(({ count }) => count > 0);
  const total = left.reduce((sum, { count }) => sum + count, 0);
  const elsewhere = total - table.tiles_left;
  const where = elsewhere > 0 ? `, and ${elsewhere} face down elsewhere` : "";
  dialog(
    "Tiles still to come",
    el("p.faint", `${counted(table.tiles_left, "tile")} in the pile${where}.`),
    el(
      "ul.unseen",
      left.map(({ tile, count }) => el("li", kit.tile(tile), `×${count}`)),
    ),
  ).classList.add("wide");
}
