// Made from the Python models by `python -m tools.script_types`. Do not edit.

export interface Contract {
  glimpse: UbongoGlimpse;
  view: UbongoView;
  action: Draw | Call | Lay | GiveUp | ChooseStarter | ChooseSide | AskHint | Resume | Stop;
  options: UbongoOptionsInput;
  services: {
    "ubongo/solve": {
      request: SolveRequest;
      answer: Solved | Unsolved;
    };
    "ubongo/fits": {
      request: FitsRequest;
      answer: Fitting | Unsolved;
    };
    "ubongo/hint": {
      request: HintRequest;
      answer: Hint;
    };
    "ubongo/challenge/read": {
      request: ChallengeCode;
      answer: Challenge;
    };
    "ubongo/challenge/write": {
      request: PlayedChallenge;
      answer: Challenge;
    };
  };
}
/**
 * It has no tile's place, so the wall gives nothing away.
 */
export interface UbongoGlimpse {
  colour: ("blue" | "green" | "red" | "yellow") | null;
  /**
   * Null while the card is face down.
   */
  area: string[] | null;
  tiles: number;
  laid: number;
}
export interface UbongoView {
  id: string;
  game: "ubongo";
  version: number;
  status: "waiting" | "playing" | "over";
  seats: SeatView[];
  you: number | null;
  winners: number[];
  state: UbongoState;
  options: UbongoOptionsOutput;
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
}
export interface UbongoState {
  phase: "draw" | "call" | "race" | "count" | "over";
  round: number;
  starter: number;
  to_draw: number | null;
  piles: {
    [k: string]: number;
  };
  open_piles: ("blue" | "green" | "red" | "yellow")[];
  cards: (CardFace | CardBack | null)[];
  progress: (Progress | null)[];
  scores: number[];
  /**
   * Cards that are out of the game.
   */
  boxed: number;
  levels: ("simple" | "advanced")[];
  since: number;
  first: number | null;
  count_ends: number | null;
  /**
   * The last round, or up to 32 once the game is over.
   */
  results: Result[][];
  stopwatch: number | null;
  stage: number | null;
  resting: boolean;
  hint: Hint | null;
}
export interface CardFace {
  colour: "blue" | "green" | "red" | "yellow";
  area: string[];
  tiles: string[];
}
export interface CardBack {
  colour: "blue" | "green" | "red" | "yellow";
}
export interface Progress {
  laid: LaidTile[];
  /**
   * How long the cover took, once it is whole.
   */
  time: number | null;
  gave_up: boolean;
  hinted: boolean;
}
export interface LaidTile {
  colour: "blue" | "green" | "red" | "yellow";
  tile: string;
  /**
   * @maxItems 25
   */
  cells: number[][];
}
export interface Result {
  colour: "blue" | "green" | "red" | "yellow";
  area: string[];
  tiles: string[];
  laid: LaidTile[];
  /**
   * How long the cover took, once it is whole.
   */
  time: number | null;
  gave_up: boolean;
  hinted: boolean;
  /**
   * The seat that won the card.
   */
  goes_to: number | null;
  solution: LaidTile[];
  /**
   * In a challenge, how the tiles were laid.
   */
  replay?: ReplayStep[] | null;
}
export interface ReplayStep {
  /**
   * Since the card was turned over.
   */
  at: number;
  laid: LaidTile[];
}
export interface Hint {
  remove: string[];
  tile: string;
  cells: number[][];
}
export interface UbongoOptionsOutput {
  level: "simple" | "advanced";
  /**
   * By seat, in place of `level`.
   */
  levels: ("simple" | "advanced")[] | null;
  /**
   * By seat: show only its card's colour.
   */
  own_tiles: boolean[] | null;
  expert: boolean;
  count: number;
  starter: number;
  cards: number;
  difficulty: "easy" | "mixed" | "hard";
  /**
   * Solo: that day's set.
   */
  daily: string | null;
  /**
   * Solo: the first stage.
   */
  practice: number | null;
  /**
   * Solo: five cards of the deck with that number, with no hints.
   */
  challenge?: number | null;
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
export interface Draw {
  type: "draw";
  pile: "blue" | "green" | "red" | "yellow";
}
export interface Call {
  type: "call";
}
export interface Lay {
  type: "lay";
  /**
   * @maxItems 28
   */
  tiles: LaidTile[];
  /**
   * If given, a late action cannot reach the next card.
   */
  round?: number | null;
}
export interface GiveUp {
  type: "give_up";
  round?: number | null;
}
export interface ChooseStarter {
  type: "choose_starter";
  starter: number;
}
export interface ChooseSide {
  type: "choose_level";
  level: "simple" | "advanced";
}
export interface AskHint {
  type: "hint";
}
export interface Resume {
  type: "resume";
}
export interface Stop {
  type: "stop";
}
export interface UbongoOptionsInput {
  level?: "simple" | "advanced";
  /**
   * By seat, in place of `level`.
   */
  levels?: ("simple" | "advanced")[] | null;
  /**
   * By seat: show only its card's colour.
   */
  own_tiles?: boolean[] | null;
  expert?: boolean;
  count?: number;
  starter?: number;
  cards?: number;
  difficulty?: "easy" | "mixed" | "hard";
  /**
   * Solo: that day's set.
   */
  daily?: string | null;
  /**
   * Solo: the first stage.
   */
  practice?: number | null;
  /**
   * Solo: five cards of the deck with that number, with no hints.
   */
  challenge?: number | null;
}
export interface SolveRequest {
  /**
   * @maxItems 12
   */
  area: string[];
  set: "blue" | "green" | "red" | "yellow" | "classic" | "pentomino" | "duel";
  tiles: string;
}
export interface Solved {
  solution: {
    [k: string]: number[][];
  };
}
export interface Unsolved {
  reason: string;
}
export interface FitsRequest {
  /**
   * @maxItems 12
   */
  area: string[];
  set: "blue" | "green" | "red" | "yellow" | "classic" | "pentomino" | "duel";
}
export interface Fitting {
  choices: string[][];
}
/**
 * A card, and what lies on it.
 */
export interface HintRequest {
  colour: "blue" | "green" | "red" | "yellow";
  /**
   * @minItems 1
   * @maxItems 5
   */
  area: string[];
  /**
   * @minItems 1
   * @maxItems 3
   */
  tiles: ("A" | "B" | "C" | "D" | "E" | "F" | "G")[];
  /**
   * @maxItems 3
   */
  laid?: LaidTile[];
}
export interface ChallengeCode {
  code: string;
}
export interface Challenge {
  code: string;
  terms: Terms;
  /**
   * The challenger's, and in an answer the other player's too.
   */
  runs: Run[];
  reaction: ("hello" | "bravo" | "heart" | "hooray" | "oops" | "hmm") | null;
  winners: number[];
}
/**
 * The options of a table that deals these cards.
 */
export interface Terms {
  challenge: number;
  difficulty: "easy" | "mixed" | "hard";
  level: "simple" | "advanced";
  /**
   * @minItems 1
   * @maxItems 1
   */
  own_tiles: boolean[];
}
export interface Run {
  player: Player;
  attempts: Attempt[];
}
export interface Player {
  /**
   * Empty until someone has taken the seat.
   */
  name: string;
  animal: ("panda" | "cat" | "dog" | "lion" | "pig" | "koala" | "monkey" | "bear") | null;
}
export interface Attempt {
  /**
   * Null for a card that was given up.
   */
  time: number | null;
  /**
   * @maxItems 16
   */
  replay: Step[];
}
export interface Step {
  at: number;
  /**
   * @maxItems 5
   */
  laid: LaidTile[];
}
export interface PlayedChallenge {
  terms: Terms;
  person: Person;
  /**
   * @minItems 5
   * @maxItems 5
   */
  attempts: Attempt[];
  reaction?: ("hello" | "bravo" | "heart" | "hooray" | "oops" | "hmm") | null;
  /**
   * The code of the challenge that was raced.
   */
  answers?: string | null;
}
export interface Person {
  name: string;
  animal?: ("panda" | "cat" | "dog" | "lion" | "pig" | "koala" | "monkey" | "bear") | null;
}
