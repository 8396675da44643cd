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
    | Enrol
    | StartLesson
    | EndRound
    | EndGame
    | Correct
    | Lock
    | Finish
    | Remove
    | Restore
    | SetSide
    | Mark
    | UndoClaim
    | Erase
    | SetGrade
    | Ask
    | Reveal
    | FollowPlan
    | Answer;
  claim: Claim;
  door: Door;
  kept: Kept;
  term: Term;
  plan: Plan;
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
  /**
   * The latest round's, as are `options` and `activity`.
   */
  game: string;
  activity: "games" | "wooden" | "puzzles";
  version: number;
  status: "waiting" | "playing" | "between" | "over";
  round: number;
  members: MemberView[];
  /**
   * A member's, until its game is over.
   */
  table: OwnTable | null;
  /**
   * A member's puzzle, or the question on the wall.
   */
  task?: OwnTask | null;
  /**
   * A member's, until its result is in.
   */
  wooden?: WoodenSeat | null;
  /**
   * In a class.
   */
  lesson?: ClassView | null;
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
export interface OwnTask {
  game: string;
  serial: number;
  id: string;
  /**
   * Of this round's puzzles. Null for a question.
   */
  outcomes: boolean[] | null;
  /**
   * The member's, to a question.
   */
  answer: string | null;
  /**
   * Once a question's answers are shown.
   */
  right: string[] | null;
}
export interface WoodenSeat {
  box: number;
  /**
   * By seat. Null is the teacher.
   */
  members: (number | null)[];
}
export interface ClassView {
  title: string;
  /**
   * Of the latest lesson. Empty before the first.
   */
  date: string;
  /**
   * Whether a lesson is under way that this member has not come to.
   */
  is_left_out: boolean;
}
export interface Overview {
  away: number[];
  /**
   * The latest round's, in an order that tells no rank.
   */
  boards: BoardView[];
  /**
   * On the wall.
   */
  question?: QuestionView | null;
  /**
   * That the host follows.
   */
  plan?: PlanView | null;
  /**
   * In a round of puzzles: how many are done, of how many.
   */
  puzzles?: number[] | null;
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
  /**
   * The number of its box. A null member is then the teacher.
   */
  wooden?: number | null;
}
export interface QuestionView {
  game: string;
  serial: number;
  /**
   * The one on the wall, and those that are to follow.
   */
  questions: string[];
  answered: number;
  /**
   * How many can answer.
   */
  asked: number;
  /**
   * Once shown: by answer, how many gave it, most first.
   */
  tally: {
    [k: string]: number;
  } | null;
  right: string[] | null;
}
export interface PlanView {
  game: string;
  plan: number;
  step: number;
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
   * The points that a game of the latest round can be given.
   */
  possible: number[];
  /**
   * The same, for each round before that.
   */
  earlier: number[][];
  /**
   * By member.
   */
  pupils: {
    [k: string]: PupilView;
  };
  /**
   * Each member and round that lacks a wooden result.
   */
  unscored: number[][];
  has_records: boolean;
}
export interface PupilView {
  is_in: boolean;
  has_no_device: boolean;
  /**
   * Whether the name was tapped on the list, in this lesson.
   */
  has_claimed: boolean;
  /**
   * By game.
   */
  grades: {
    [k: string]: number;
  };
}
/**
 * If it names no `game`, `options`, `activity` or `theme`, it repeats those of the last round.
 */
export interface StartRound {
  type: "start_round";
  /**
   * The round's timer.
   */
  seconds?: number | null;
  game?: string | null;
  /**
   * Else that game's last ones here.
   */
  options?: {
    [k: string]: unknown;
  } | null;
  activity?: ("games" | "wooden" | "puzzles") | null;
  /**
   * Of the puzzles.
   */
  theme?: string | null;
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
/**
 * Puts names on a class's list. In any other room, they are members with no device.
 */
export interface Enrol {
  type: "enrol";
  /**
   * @maxItems 200
   */
  names: string[];
}
/**
 * For a class. It opens the door, and the rounds and scores start afresh.
 */
export interface StartLesson {
  type: "start_lesson";
  /**
   * As 2027-01-31. The server's own, unless given.
   */
  date?: string | null;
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
 * Sets a member's points for a finished or a wooden game. An opponent gets what goes with them.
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
/**
 * Says who is here with no device, or is not here, for this lesson.
 */
export interface Mark {
  type: "mark";
  /**
   * @maxItems 200
   *
   * Items: A member's number.
   */
  members: number[];
  here?: boolean;
}
/**
 * Gives a name back to the device that had it before, if any did.
 */
export interface UndoClaim {
  type: "undo_claim";
  /**
   * A member's number.
   */
  member: number;
}
/**
 * Takes a member's name out of the room and all its tables, for good.
 */
export interface Erase {
  type: "erase";
  /**
   * A member's number.
   */
  member: number;
}
export interface SetGrade {
  type: "set_grade";
  /**
   * A member's number.
   */
  member: number;
  game: string;
  grade: number;
}
/**
 * Shows the first question on the wall, and keeps the others for later. With none, it clears the wall.
 */
export interface Ask {
  type: "ask";
  game: string;
  /**
   * @maxItems 20
   */
  questions: string[];
}
/**
 * Shows the class's answers, and takes no more.
 */
export interface Reveal {
  type: "reveal";
}
/**
 * Notes where the host is in a lesson plan. With no `plan`, none is followed.
 */
export interface FollowPlan {
  type: "follow_plan";
  game: string;
  plan?: number | null;
  step?: number;
}
/**
 * A member's, to their `task`. It is the one action that a member may send.
 */
export interface Answer {
  type: "answer";
  /**
   * Its `serial`, so that a late answer cannot reach the next task.
   */
  task: number;
  /**
   * To a puzzle: `right`, or `missed`.
   */
  answer: string;
}
/**
 * A pupil takes their name from a class's list.
 */
export interface Claim {
  /**
   * A member's number.
   */
  member: number;
  animal?: ("panda" | "cat" | "dog" | "lion" | "pig" | "koala" | "monkey" | "bear") | null;
  outfit?: Outfit | null;
  /**
   * A random secret. Asking again with the same key gives the same place and token.
   */
  key?: string | null;
}
export interface Door {
  title: string;
  /**
   * Those who have not come in with a device.
   */
  names: Listed[];
}
export interface Listed {
  member: number;
  name: string;
  animal: string | null;
}
/**
 * A place in a class, as a browser's cookie holds it.
 */
export interface Kept {
  code: string;
  title: string;
  token: string;
  /**
   * Null for the teacher.
   */
  name: string | null;
}
export interface Term {
  title: string;
  /**
   * Their dates.
   */
  lessons: string[];
  pupils: PupilProgress[];
}
export interface PupilProgress {
  member: number;
  name: string;
  animal: string | null;
  outfit: Outfit | null;
  /**
   * By lesson.
   */
  attended: boolean[];
  games: number;
  /**
   * In those games.
   */
  points: number;
  /**
   * By game.
   */
  puzzles: {
    [k: string]: GameProgress;
  };
  /**
   * Why, in words.
   */
  needs_help: string[];
}
export interface GameProgress {
  grade: number;
  tried: number;
  solved: number;
  /**
   * The themes' names.
   */
  mastered: string[];
}
export interface Plan {
  title: string;
  aim: string;
  steps: PlanStep[];
}
export interface PlanStep {
  minutes: number;
  title: string;
  /**
   * For the teacher.
   */
  words: string;
  questions: string[];
  round: PlannedRound | null;
  is_worksheet: boolean;
}
export interface PlannedRound {
  activity: "games" | "wooden" | "puzzles";
  options: {
    [k: string]: unknown;
  } | null;
  theme: string | null;
  seconds: number;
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
