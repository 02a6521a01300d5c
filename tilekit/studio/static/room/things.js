// Things that the server describes: a label, and perhaps a piece, a tile or a card to picture.

/** A number in a label is a seat. */
export const told = (label, seats) =>
  label?.map((part) => (typeof part === "number" ? seats[part - 1].name : part)).join("") ?? "none";

export const pictureOf = (kit, thing) => {
  const { piece, tile, card, deck, back } = thing;
  if (piece) return kit.piece(piece.seat, piece.kind);
  return deck ? kit.card(card, deck) : tile !== undefined && kit.tile(tile, { back });
};

export const spoken = (name) => name.replaceAll("_", " ");

/** Whether two things are on one cell, and on one segment of it or on none. */
export const isSamePlace = (one, other) =>
  `${one.cell}` === `${other.cell}` && one.segment === other.segment;
