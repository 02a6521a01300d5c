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

/** The part of a game's pictures that a list of seats or of tiles needs. */
export interface Pictures {
  piece(seat: number): Element;
  tile(name: string | null): Element;
}

/** The screen that is on show in a room: its lobby or its table. */
export interface Screen {
  kit: Pictures;
  ask: Ask;
  room: Room;
}
