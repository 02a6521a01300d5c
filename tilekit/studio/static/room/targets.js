// What can be tapped on the board during a turn.

import { iconPath } from "../common/controls.js";
import { capital, refill, set, svg } from "../common/dom.js";
import { saying } from "../common/notices.js";
import { isSamePlace, told } from "./things.js";

const LEAST_SCALE_TO_PICK = 0.5;

export const claimLabel = (claim) => `${capital(claim.role)} on the ${claim.where}`;

export function showTargets(board, turn, seat, seats) {
  const { kit } = board;
  const cells = turn?.isLaying ? turn.cells : [];
  const spreads = turn && !turn.action ? turn.options.spreads : [];
  refill(board.targets, [turn?.version, cells, spreads, turn?.hinted], () => [
    cells.map(([x, y]) => cellTarget(board, turn, x, y)),
    spreads.map((spread) => spreadTarget(board, turn, spread)),
  ]);
  // A cell with no tile yet is that of the tile being laid.
  const laidAt = (cell) =>
    board.tileAt(...cell) ?? { cell, tile: turn.tile, rotation: turn.placement?.rotation };
  const claims = turn?.isClaiming ? turn.claimsForPiece : [];
  refill(
    board.choice,
    [turn?.version, turn?.tile, turn?.placement, turn?.isLaying, claims, turn?.hinted],
    () => [
      turn?.placement && chosenTile(kit, turn),
      claims.map((claim) => claimTarget(kit, turn, laidAt(claim.cell), claim, seat)),
    ],
  );
  const picks = turn?.picks.filter((pick) => pick.at) ?? [];
  refill(board.picks, [turn?.version, picks, turn?.hinted], () =>
    picks.map((pick) => pickTarget(board, turn, laidAt(pick.at.cell), pick, seats)),
  );
}

function tappable(node, label, action) {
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
  return tappable(node, `Cell ${x},${y}`, () => turn.chooseCell(x, y));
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
  return tappable(node, `Put ${move}`, () => turn.play(move));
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
  return tappable(node, label, (tap) =>
    tap && isFar() && !turn.near ? turn.update({ near: cell }) : turn.pick(pick),
  );
}

function chosenTile(kit, turn) {
  const { cell, rotation } = turn.placement;
  const tile = svg(
    "g",
    { transform: kit.transform(0, 0, rotation) },
    kit.face(turn.tile),
    kit.outline("path.halo"),
  );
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
    svg("g.lift", kit.outline("path.cast"), tile),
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
