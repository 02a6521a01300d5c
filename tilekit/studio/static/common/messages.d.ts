// The fields of the server's messages, as far as the type-checked scripts read them.

export type Ask = (request: { do: string; [field: string]: unknown }) => Promise<any>;

export interface Seat {
  name: string;
  bot: string | null;
  mine: boolean;
  away: boolean;
  /** Who plays the seat in its owner's place. */
  stand_in: string | null;
  was_mine: boolean;
  resigned: boolean;
}

export interface Watcher {
  number: number;
  name: string | null;
  mine: boolean;
}

export interface Outcome {
  scores: number[];
  winners: number[];
  why: string | null;
  played_out: boolean;
}

export interface Result extends Outcome {
  rows: { name: string; points: number[] }[];
}

export interface Table {
  move: number;
  tiles_left: number;
  result: Result | null;
}

export interface Room {
  version: number;
  host: boolean;
  shared: boolean;
  seats: Seat[];
  watchers: Watcher[];
  bots: { bot: string; name: string }[];
  table: Table | null;
  outdated: "rules" | "looks" | null;
  next_room: string | null;
}

export interface Link {
  url: string;
  adapter: string;
  /** As SVG. A link that works only on the studio's own computer has none. */
  qr: string | null;
}

export interface KeptGame {
  room: string;
  /** In seconds since 1970. */
  created: number;
  note: string;
  /** Why its file can't be read. If so, it has none of the later fields. */
  fault?: string;
  name: string;
  version: string;
  players: string[];
  moves: number | null;
  result: Outcome | null;
}

export interface Addon {
  name: string;
  on: boolean;
  built_in: boolean;
  fault: string | null;
}

export type Cell = number[];
/** Words, and the numbers of seats whose names go between them. */
export type Label = (string | number)[];

export interface Piece {
  seat: number;
  kind: string;
}

export interface Standing extends Piece {
  cell: Cell;
}

export interface Placed {
  cell: Cell;
  tile: string;
  rotation: number;
}

/** A thing that can be chosen. One with a `key` lies in a stack. */
export interface Pick {
  label: Label;
  key?: string;
  piece?: Piece;
  tile?: string | null;
  card?: string | null;
  price?: { name: string; amount: number }[];
}

/** A thing in a stack that is laid out. */
export interface Laid extends Pick {
  slot: number;
  riders: Piece[];
  counters: { name: string; value: Label | null }[];
}

export interface OpenStack {
  name: string;
  holds: "tile" | "card" | "piece";
  slots: number;
  things: Laid[];
}

/** The part of a turn that picks things. */
export interface Choosing {
  picks: Pick[];
  pick(pick: Pick): unknown;
  isHinted(pick: Pick): boolean;
}

export interface OwnRule {
  name: string;
  says: string;
  /** As tilekit reads it. */
  reading: string;
  where: string | null;
  only_forbids: boolean;
}

export interface Firing {
  games: number;
  rules: Record<string, { times: number; games: number }>;
}

/** A game's pictures and its grid. */
export interface Pictures {
  board: Cell[];
  cards: { name: string; deck: string; count: number }[];
  decks: { name: string }[];
  symbols: Map<string, string>;
  boardOf(cell: Cell): number;
  card(name: string): Element;
  cellsOf(tile: Placed): Cell[];
  centre(x: number, y: number): number[];
  face(name: string): Element[];
  outline(selector: string, attributes: object): Element;
  piece(seat: number, kind?: string): Element;
  symbol(name: string): Element;
  tile(name: string | null, how?: { sharp: boolean }): Element;
  transform(x: number, y: number, rotation?: number): string;
}

/** The screen that is on show in a room: its lobby or its table. */
export interface Screen {
  kit: Pictures;
  ask: Ask;
  room: Room;
}
