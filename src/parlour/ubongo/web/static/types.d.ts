// Made from the Python models by `python -m tools.script_types`. Do not edit.

export interface Contract {
  glimpse: UbongoGlimpse;
  view: UbongoView;
  action: Draw | Call | Lay | GiveUp | ChooseStarter | ChooseSide | AskHint | Resume | Stop;
  options: UbongoOptionsInput;
  services: {
    "ubongo/solve": {
      request: SolveRequest;
      answer: Solved | Stuck | Unsolved;
    };
    "ubongo/fits": {
      request: FitsRequest;
      answer: Fitting | Unsolved;
    };
    "ubongo/challenge/read": {
      request: ChallengeCode;
      answer: Challenge;
    };
    "ubongo/challenge/write": {
      request: PlayedChallenge;
      answer: Challenge;
    };
    "ubongo/lesson": {
      request: LessonRequest;
      answer: Lesson;
    };
    "ubongo/task": {
      request: TaskRequest;
      answer: Task;
    };
    "ubongo/plan": {
      request: PlanRequest;
      answer: Plan;
    };
    "ubongo/box/pad": {
      request: PadRequest;
      answer: Pad;
    };
    "ubongo/box/cards": {
      request: CardsRequest;
      answer: NewCard[];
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
  levels: ("simple" | "advanced" | "four" | "five")[];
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
  level: "simple" | "advanced" | "four" | "five";
  /**
   * By seat, in place of `level`.
   */
  levels: ("simple" | "advanced" | "four" | "five")[] | null;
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
  level: "simple" | "advanced" | "four" | "five";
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
  level?: "simple" | "advanced" | "four" | "five";
  /**
   * By seat, in place of `level`.
   */
  levels?: ("simple" | "advanced" | "four" | "five")[] | null;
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
  /**
   * Tiles that lie there already.
   */
  placed?: {
    /**
     * @maxItems 144
     */
    [k: string]: number[][];
  };
}
export interface Solved {
  solution: {
    [k: string]: number[][];
  };
}
export interface Stuck {
  reason: string;
  /**
   * The fewest placed tiles to lift, after which the rest can stay.
   */
  take_back: string[];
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
  level: "simple" | "advanced" | "four" | "five";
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
  /**
   * What they wear, if anything.
   */
  outfit?: Outfit | null;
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
  outfit?: Outfit | null;
}
export interface LessonRequest {
  name: string;
}
export interface Lesson {
  tasks: Task[];
  /**
   * For a task that must be tried again on another card.
   */
  spares: Task[];
}
export interface Task {
  /**
   * Cover the card, lay one of `starts`, find all `covers`, choose, or turn a tile.
   */
  goal: "cover" | "start" | "ways" | "pick" | "turn";
  card: CardFace1;
  /**
   * The tiles that lie out, as `blue-A`. Null for all 28.
   */
  out: string[] | null;
  covers: LaidTile[][];
  /**
   * A wrong start.
   */
  laid: LaidTile[];
  marked: number[][];
  starts: LaidTile[];
  choices: Choice[];
  seconds: number | null;
  task: string;
  /**
   * Said after a wrong answer, or as a hint.
   */
  tip: string | null;
  praise: string;
}
/**
 * If it shows no tiles, any that lie out will do.
 */
export interface CardFace1 {
  colour: "blue" | "green" | "red" | "yellow";
  area: string[];
  tiles: string[];
}
export interface Choice {
  tiles: LaidTile[];
  is_on_card: boolean;
  is_right: boolean;
  /**
   * The lone squares that it leaves.
   */
  marked: number[][];
  /**
   * Shown once it is chosen: squares, or places.
   */
  count: number | null;
}
export interface TaskRequest {
  name: string;
}
export interface PlanRequest {
  plan?: number;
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
export interface PadRequest {
  players: number;
  starter?: number;
  expert?: boolean;
  /**
   * @maxItems 32
   */
  rounds?: PlayedRound[];
}
export interface PlayedRound {
  /**
   * The seats, the first finisher first.
   *
   * @maxItems 4
   */
  finished: number[];
}
export interface Pad {
  scores: number[];
  /**
   * By seat, who gets its card of the last round.
   */
  goes_to: (number | null)[];
  /**
   * Of the next round.
   */
  starter: number;
  /**
   * How many the piles last for, if they are drawn evenly.
   */
  rounds: number;
  /**
   * The cards in each pile at the start.
   */
  pile: number;
}
export interface CardsRequest {
  side: "simple" | "advanced" | "four" | "five";
  /**
   * Each is of another colour, so the tiles go round.
   */
  count: number;
  seed: number;
  /**
   * The most that the screen has room for.
   */
  rows: number;
  columns: number;
}
export interface NewCard {
  card: CardFace;
  cover: LaidTile[];
}
