// Things that the server describes: a label, and perhaps a piece or a tile to picture.

/** A number in a label is a seat. */
export const told = (label, seats) =>
  label?.map((part) => (typeof part === "number" ? seats[part - 1].name : part)).join("") ?? "none";

export const pictureOf = (kit, { piece, tile }) =>
  piece ? kit.piece(piece.seat, piece.kind) : tile !== undefined && kit.tile(tile);

/** Whether two things are on one cell, and on one segment of it or on none. */
export const isSamePlace = (one, other) =>
  `${one.cell}` === `${other.cell}` && one.segment === other.segment;
