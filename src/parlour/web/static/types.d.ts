// Made from the Python models by `python -m tools.script_types`. Do not edit.

export interface Contract {
  view: TableView;
  action: AddComputer | Rematch | Ready | React;
  newSeat: NewSeat;
  seated: Seated;
  pong: Pong;
  room: RoomView;
  roomAction:
    | StartRound
    | Move
    | Rename
    | EndRound
    | EndGame
    | Correct
    | Lock
    | Finish
    | Remove
    | Restore
    | SetSide;
  hosted: Hosted;
  admitted: Admitted;
  sync: SyncRequest;
  synced: Synced;
  device: DeviceView;
  joiningCode: JoiningCode;
  network: NetworkView;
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
  /**
   * The latest of each seat that has sent one.
   */
  reactions?: ReactionView[] | null;
}
export interface SeatView {
  /**
   * Null while the seat is free, and `—` once its player has left.
   */
  name: string | null;
  /**
   * `human` or `computer:N`.
   */
  kind: string;
  ready: boolean;
  /**
   * A person's picture, if they gave one.
   */
  animal?: string | null;
  /**
   * What they wear, if they said.
   */
  outfit?: Outfit | null;
}
/**
 * What a player has opened with stars, and shows to others. It changes nothing in a game.
 */
export interface Outfit {
  /**
   * On their animal.
   */
  hat?:
    | (
        | "straw"
        | "sailor"
        | "alpine"
        | "toadstool"
        | "wizard"
        | "knight"
        | "flowers"
        | "propeller"
        | "explorer"
        | "pirate"
        | "tophat"
        | "viking"
      )
    | null;
  /**
   * Their half of a board.
   */
  board?: ("sea" | "meadow" | "berry" | "starry" | "castle") | null;
  /**
   * An emblem on their balls.
   */
  balls?: ("daisy" | "heart" | "rainbow" | "star" | "flash") | null;
  /**
   * A pattern on their tiles.
   */
  tiles?: ("stitches" | "waves" | "gems" | "stripes" | "gold") | null;
}
export interface ReactionView {
  seat: number;
  reaction: "hello" | "bravo" | "heart" | "hooray" | "oops" | "hmm";
  at: number;
  /**
   * How many the seat has sent.
   */
  count: number;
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
  /**
   * In place of what the seat wore so far.
   */
  outfit?: Outfit | null;
}
export interface Ready {
  type: "ready";
  /**
   * In place of what the seat wore so far.
   */
  outfit?: Outfit | null;
}
export interface React {
  type: "react";
  reaction: "hello" | "bravo" | "heart" | "hooray" | "oops" | "hmm";
}
export interface NewSeat {
  name: string;
  animal?: ("panda" | "cat" | "dog" | "lion" | "pig" | "koala" | "monkey" | "bear") | null;
  outfit?: Outfit | null;
  /**
   * This seat, in place of the first free one.
   */
  seat?: number | null;
  /**
   * A random secret. Asking again with the same key gives the same place and token.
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
export interface RoomView {
  code: string;
  game: string;
  version: number;
  status: "waiting" | "playing" | "between" | "over";
  round: number;
  members: MemberView[];
  /**
   * A member's, until its game is over.
   */
  table: OwnTable | null;
  you: number | ("host" | "wall");
  options: unknown;
  locked: boolean;
  /**
   * When the round's play begins.
   */
  begins: number | null;
  ends: number | null;
  /**
   * The room's clock in milliseconds.
   */
  now: number;
  /**
   * All the points so far.
   */
  total: number;
  /**
   * The total to reach, if the members play together.
   */
  goal: number | null;
  /**
   * Once it is over, the members on each step.
   */
  podium: number[][];
  /**
   * For the host and the wall.
   */
  overview: Overview | null;
  /**
   * For the host.
   */
  desk: HostView | null;
}
export interface MemberView {
  member: number;
  /**
   * No two are alike: a namesake gets a number.
   */
  name: string;
  score: number;
  side: string | null;
  /**
   * Their picture, if they gave one.
   */
  animal?: string | null;
  /**
   * What they wear, if they said.
   */
  outfit?: Outfit | null;
}
export interface OwnTable {
  id: string;
  token: string;
}
export interface Overview {
  away: number[];
  /**
   * The latest round's, in an order that tells no rank.
   */
  boards: BoardView[];
}
export interface BoardView {
  table: string;
  /**
   * By seat. Null is the computer.
   */
  members: (number | null)[];
  /**
   * The computer's.
   */
  level: number | null;
  /**
   * By seat, once the game is over.
   */
  points: number[] | null;
  /**
   * The game's own. Null if the table cannot be read.
   */
  glimpse: unknown;
}
export interface HostView {
  /**
   * A token that can only watch.
   */
  wall: string;
  /**
   * By member and round.
   */
  points: {
    [k: string]: (number | null)[];
  };
  /**
   * By member, one that has yet to be used.
   */
  tickets: {
    [k: string]: string;
  };
  /**
   * Those who can be restored, the latest last.
   */
  removed: number[];
  /**
   * The points that a game can be corrected to.
   */
  possible: number[];
}
export interface StartRound {
  type: "start_round";
  /**
   * The round's timer.
   */
  seconds?: number | null;
}
/**
 * Asks for a ticket, with which the member can go on at another device.
 */
export interface Move {
  type: "move";
  /**
   * A member's number.
   */
  member: number;
}
export interface Rename {
  type: "rename";
  /**
   * A member's number.
   */
  member: number;
  name: string;
}
export interface EndRound {
  type: "end_round";
}
/**
 * Ends one member's game as `end_round` would.
 */
export interface EndGame {
  type: "end_game";
  /**
   * A member's number.
   */
  member: number;
  round: number;
}
/**
 * Sets a member's points for a finished game. An opponent gets what goes with them.
 */
export interface Correct {
  type: "correct";
  /**
   * A member's number.
   */
  member: number;
  round: number;
  points: number;
}
export interface Lock {
  type: "lock";
  locked?: boolean;
}
export interface Finish {
  type: "finish";
}
export interface Remove {
  type: "remove";
  /**
   * A member's number.
   */
  member: number;
}
/**
 * Undoes `remove`.
 */
export interface Restore {
  type: "restore";
  /**
   * A member's number.
   */
  member: number;
}
export interface SetSide {
  type: "set_side";
  /**
   * A member's number.
   */
  member: number;
  side: string;
}
export interface Hosted {
  code: string;
  token: string;
}
export interface Admitted {
  member: number;
  token: string;
}
export interface SyncRequest {
  cursor?: Cursor | null;
  /**
   * Taken only from a current cursor.
   */
  records?: FamilyRecord[];
  /**
   * Given to start a family, if there is none.
   */
  starts?: ("phone" | "tablet" | "computer") | null;
}
/**
 * How far a browser's storage has followed its family.
 */
export interface Cursor {
  device: string;
  epoch: string;
  version: number;
}
export interface FamilyRecord {
  player: string;
  kind: string;
  id: string;
  body: string | null;
}
export interface Synced {
  /**
   * `restart` and `behind` give records, and take none. The first starts from the beginning.
   */
  status: "no cookie" | "no family" | "removed" | "restart" | "behind" | "stored";
  cursor: Cursor | null;
  records: FamilyRecord[];
  has_more: boolean;
  devices: number;
}
export interface DeviceView {
  id: string;
  kind: string;
  /**
   * Milliseconds since 1970, good to an hour.
   */
  seen: number;
  is_this: boolean;
}
export interface JoiningCode {
  code: string;
  /**
   * Where another device finds this server.
   */
  address: string;
  is_local_only: boolean;
  seconds: number;
}
export interface NetworkView {
  is_on: boolean;
  has_switch: boolean;
  url: string | null;
  stable_url: string | null;
}
