// Made from the Python models by `python -m tools.script_types`. Do not edit.

export interface Contract {
  view: TableView;
  action: AddComputer | Rematch | Ready;
  newSeat: NewSeat;
  seated: Seated;
  pong: Pong;
}
export interface TableView {
  id: string;
  game: string;
  version: number;
  status: "waiting" | "playing" | "over";
  seats: SeatView[];
  you: number | null;
  winners: number[];
  state: unknown;
  options: unknown;
  host: number | null;
  rematch: string | null;
  /**
   * The table's clock in milliseconds. All times in `state` are on it.
   */
  now: number;
  /**
   * Null for a table that was stored without it.
   */
  created: string | null;
}
export interface SeatView {
  /**
   * Null while the seat is free.
   */
  name: string | null;
  /**
   * `human` or `computer:N`.
   */
  kind: string;
  ready: boolean;
}
export interface AddComputer {
  type: "add_computer";
  level: number;
}
export interface Rematch {
  type: "rematch";
  /**
   * A new level for the computers.
   */
  level?: number | null;
  /**
   * Those that are to change.
   */
  options?: {
    [k: string]: unknown;
  } | null;
}
export interface Ready {
  type: "ready";
}
export interface NewSeat {
  name: string;
  /**
   * This seat, in place of the first free one.
   */
  seat?: number | null;
  /**
   * A random secret. Asking again with the same key gives the same seat and token.
   */
  key?: string | null;
}
export interface Seated {
  seat: number;
  token: string;
}
export interface Pong {
  pong: unknown;
  now: number;
  away: number[];
  stored: boolean;
  warm: boolean;
}
