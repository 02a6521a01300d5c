// What can be tapped on the board during a turn.

import { iconPath } from "../common/controls.js";
import { capital, refill, set, svg } from "../common/dom.js";
import { saying } from "../common/notices.js";
import { isSamePlace, told } from "./things.js";

const LEAST_SCALE_TO_PICK = 0.5;

export const claimLabel = (claim) => `${capital(claim.role)} on the ${claim.where}`;

export function showTargets(board, turn, seat, seats) {
  const { kit } = board;
  const cells = turn?.isLaying ? turn.cells.filter((cell) => board.has(cell)) : [];
  const spreads = turn && !turn.action ? turn.options.spreads.filter(({ cell }) => board.has(cell)) : [];
  refill(board.targets, [turn?.version, cells, spreads, turn?.hinted], () => [
    cells.map(([x, y]) => cellTarget(board, turn, x, y)),
    spreads.map((spread) => spreadTarget(board, turn, spread)),
  ]);
  const placement = turn?.placement && board.has(turn.placement.cell) ? turn.placement : null;
  const trying = new Map(placement && kit.partsOf({ ...placement, tile: turn.tile }));
  const laidAt = (cell) => trying.get(`${cell}`) ?? board.tileAt(...cell);
  const claims = turn?.isClaiming ? turn.claimsForPiece.filter(({ cell }) => board.has(cell)) : [];
  refill(
    board.choice,
    [turn?.version, turn?.tile, placement, turn?.isLaying, claims, turn?.hinted],
    () => [
      placement && chosenTile(kit, turn),
      claims.map((claim) => claimTarget(kit, turn, laidAt(claim.cell), claim, seat)),
    ],
  );
  const picks = turn?.picks.filter(({ at }) => at && board.has(at.cell)) ?? [];
  refill(board.picks, [turn?.version, picks, turn?.hinted], () =>
    picks.map((pick) => pickTarget(board, turn, laidAt(pick.at.cell), pick, seats)),
  );
}

/** A label says where its cell is, for those who can't see the board. */
function tappable(kit, node, what, [column, row], action) {
  const across = column - (kit.boardOf([column]) - 1) * kit.board_gap;
  const label = `${what}, in column ${across}, row ${row}`;
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    saying(action)();
  };
  return set(node, {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    "data-key": label,
    onclick: saying(action),
    onkeydown,
  });
}

function cellTarget({ kit, camera }, turn, x, y) {
  const mark = iconPath("plus", { transform: "scale(1.7) translate(-12 -12)" });
  const node = svg(
    "g.target.cell",
    { transform: kit.transform(x, y) },
    kit.outline("path.pad", { transform: "scale(0.82)" }),
    mark,
  );
  node.addEventListener("focus", () => camera.reveal(kit.centre(x, y)));
  return tappable(kit, node, "Lay it here", [x, y], () => turn.chooseCell(x, y));
}

function spreadTarget(board, turn, { cell: [x, y], segment, move }) {
  const [{ kit, camera }, laid] = [board, board.tileAt(x, y)];
  const spot = kit.spot(laid, segment);
  const mark = svg(
    "g.spot",
    { transform: `translate(${spot})` },
    svg("circle", { r: 14 }),
    svg("g", iconPath("plus", { transform: "translate(-12 -12)" })),
  );
  const node = svg(
    "g.target.spread",
    { "data-hinted": move === turn.hinted },
    kit.region(laid, segment, "path.pad"),
    mark,
  );
  node.addEventListener("focus", () => camera.reveal(spot));
  return tappable(kit, node, "Put it here", [x, y], () => turn.play(move));
}

/** A piece gets a ring, a segment a spot, and a cell a frame. */
function pickTarget(board, turn, laid, pick, seats) {
  const [{ kit, camera }, { cell, segment }] = [board, pick.at];
  const standing = board.standing.find(
    (it) => isSamePlace(it, pick.at) && it.seat === pick.piece?.seat && it.kind === pick.piece.kind,
  );
  const point = standing?.point ?? board.pointOf(pick.at, laid);
  const transform = `translate(${point})`;
  const plus = svg("g", iconPath("plus", { transform: "translate(-12 -12)" }));
  const shapes = pick.piece
    ? svg("g.ring", { transform }, svg("circle", { r: 20 }))
    : segment === null
      ? kit.outline("path.pad.frame", { transform: `${kit.transform(...cell)} scale(0.88)` })
      : [
          kit.region(laid, segment, "path.pad"),
          svg("g.spot", { transform: `${transform} scale(0.7)` }, svg("circle", { r: 14 }), plus),
        ];
  const label = capital(told(pick.label, seats));
  const node = svg(
    "g.target.pick",
    { "data-hinted": turn.isHinted(pick) },
    svg("title", label),
    shapes,
  );
  node.addEventListener("focus", () => camera.reveal(point));
  // From afar, spots are too close together to tell by a tap, so the first one only zooms in.
  const isFar = () => segment !== null && !pick.piece && camera.view.scale < LEAST_SCALE_TO_PICK;
  return tappable(kit, node, label, cell, (tap) =>
    tap && isFar() && !turn.near ? turn.update({ near: cell }) : turn.pick(pick),
  );
}

function chosenTile(kit, turn) {
  const { cell, rotation } = turn.placement;
  const turned = { transform: kit.transform(0, 0, rotation) };
  const tile = svg("g", turned, kit.face(turn.tile), kit.footprint(turn.tile, "path.halo"));
  const turnable = turn.turns.length > 1 && turn.isLaying;
  const badge = svg(
    "g.badge",
    { transform: "translate(42 -42)" },
    svg("circle", { r: 16 }),
    iconPath("rotate", { transform: "scale(0.85) translate(-12 -12)" }),
  );
  return svg(
    "g.chosen",
    {
      transform: kit.transform(...cell),
      "data-repeats": turnable && "rotate",
      "data-turnable": turnable,
      "data-lifted": turn.isLaying,
      onclick: () => turn.rotate(),
    },
    svg("g.lift", kit.footprint(turn.tile, "path.cast", turned), tile),
    turnable && badge,
  );
}

/** The tray has a button for each claim too, so these are left out of the keyboard's way. */
function claimTarget(kit, turn, laid, claim, seat) {
  const piece = set(kit.pieceOnBoard(seat, claim.piece), { transform: "scale(0.55)" });
  const mark = svg(
    "g.spot",
    { transform: `translate(${kit.spot(laid, claim.segment)})` },
    svg("circle", { r: 11.5 }),
    piece,
  );
  const attributes = {
    "data-segment": claim.segment,
    "data-hinted": claim.move === turn.hinted,
    onclick: saying(() => turn.play(claim.move)),
  };
  return svg(
    "g.target.claim",
    attributes,
    svg("title", claimLabel(claim)),
    kit.region(laid, claim.segment, "path.pad"),
    mark,
  );
}
