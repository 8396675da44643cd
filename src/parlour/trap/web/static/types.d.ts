// Made from the Python models by `python -m tools.script_types`. Do not edit.

export interface Contract {
  glimpse: TrapGlimpse;
  view: TrapView;
  action: Slide | Resign | OfferDraw | AskTakeback | Accept | Decline;
  options: TrapOptionsInput;
  services: {
    "trap/position": {
      request: MoveSequence;
      answer: PositionView;
    };
    "trap/analysis": {
      request: AnalysisRequest;
      answer: BestLines;
    };
    "trap/deepening": {
      request: AnalysisRequest;
      answer: BestLines;
    };
    "trap/review": {
      request: MoveSequence;
      answer: Assessed | Reviewed;
    };
    "trap/records/open": {
      request: RecordText;
      answer: OpenedRecords;
    };
    "trap/records/write": {
      request: TreeInput;
      answer: WrittenRecord;
    };
    "trap/puzzles": {
      request: PuzzlesRequest;
      answer: Puzzles;
    };
    "trap/puzzles/index": {
      request: PuzzlesRequest;
      answer: PuzzleIndex;
    };
    "trap/puzzles/one": {
      request: PuzzleRequest;
      answer: Puzzle;
    };
    "trap/answer": {
      request: AnswerRequest;
      answer: Answer;
    };
    "trap/rating": {
      request: RatingRequest;
      answer: Rated;
    };
    "trap/hint": {
      request: MoveSequence;
      answer: Hint;
    };
    "trap/idea": {
      request: IdeaRequest;
      answer: Hint;
    };
    "trap/highlight": {
      request: HighlightRequest;
      answer: Highlighted;
    };
    "trap/lesson": {
      request: LessonRequest;
      answer: Lesson;
    };
    "trap/link/new": {
      request: NewLink;
      answer: LinkView;
    };
    "trap/link/read": {
      request: ReadLink;
      answer: LinkView;
    };
    "trap/link/act": {
      request: LinkAction;
      answer: LinkView;
    };
    "trap/link/react": {
      request: LinkReaction;
      answer: LinkView;
    };
    "trap/link/rematch": {
      request: LinkRematch;
      answer: LinkView;
    };
    "trap/question": {
      request: QuestionRequest;
      answer: ShownQuestion;
    };
    "trap/plan": {
      request: PlanRequest;
      answer: Plan;
    };
    "trap/dispute": {
      request: DisputeRequest;
      answer: Ruling;
    };
  };
}
export interface TrapGlimpse {
  fen: string;
  /**
   * The last move.
   */
  last: string | null;
}
export interface TrapView {
  id: string;
  game: "trap";
  version: number;
  status: "waiting" | "playing" | "over";
  seats: SeatView[];
  you: number | null;
  winners: number[];
  state: TrapState;
  options: TrapOptionsOutput;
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
export interface TrapState {
  fen: string;
  moves: string[];
  legal: string[];
  /**
   * By move, the squares that it would empty.
   */
  captures: {
    [k: string]: string[];
  };
  /**
   * The squares that the last move emptied.
   */
  captured: string[];
  result: string;
  reason:
    | (
        | "captures"
        | "repetition"
        | "quiet_plies"
        | "lead"
        | "resignation"
        | "agreement"
        | "time"
        | "balls"
        | "absence"
      )
    | null;
  turn: number;
  plies_to_draw: number | null;
  /**
   * While a side has a winning lead, how long it must hold on.
   */
  plies_to_win: number | null;
  repetitions: number;
  offer: OfferView | null;
  may_take_back: boolean;
  clock: ClockView | null;
}
export interface OfferView {
  kind: "draw" | "takeback";
  seat: number;
}
export interface ClockView {
  /**
   * What each side had left at `since`.
   */
  left: number[];
  /**
   * It lies ahead while the clock waits for a player to return.
   */
  since: number;
}
export interface TrapOptionsOutput {
  fen: string;
  endless: boolean;
  /**
   * A side left with so many balls, or fewer, has lost.
   */
  lose_at: number;
  /**
   * A side so many balls ahead wins after 40 plies with no capture, or by repetition.
   */
  winning_lead: number | null;
  clock: ClockOutput | null;
  odds: OddsOutput | null;
}
export interface ClockOutput {
  seconds: number;
  increment: number;
}
/**
 * A house rule: what the stronger player gives.
 */
export interface OddsOutput {
  /**
   * Who gives them. In a rematch they follow the player.
   */
  seat: number;
  /**
   * Left out of the usual start.
   */
  balls: number;
  /**
   * In place of the clock's.
   */
  seconds: number | null;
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
export interface Slide {
  type: "move";
  move: string;
}
export interface Resign {
  type: "resign";
}
export interface OfferDraw {
  type: "offer_draw";
}
export interface AskTakeback {
  type: "ask_takeback";
}
export interface Accept {
  type: "accept";
  /**
   * If given, no other offer is answered.
   */
  kind?: ("draw" | "takeback") | null;
}
export interface Decline {
  type: "decline";
  /**
   * If given, no other offer is answered.
   */
  kind?: ("draw" | "takeback") | null;
}
export interface TrapOptionsInput {
  fen?: string;
  endless?: boolean;
  /**
   * A side left with so many balls, or fewer, has lost.
   */
  lose_at?: number;
  /**
   * A side so many balls ahead wins after 40 plies with no capture, or by repetition.
   */
  winning_lead?: number | null;
  clock?: ClockInput | null;
  odds?: OddsInput | null;
}
export interface ClockInput {
  seconds: number;
  increment?: number;
}
/**
 * A house rule: what the stronger player gives.
 */
export interface OddsInput {
  /**
   * Who gives them. In a rematch they follow the player.
   */
  seat: number;
  /**
   * Left out of the usual start.
   */
  balls?: number;
  /**
   * In place of the clock's.
   */
  seconds?: number | null;
}
export interface MoveSequence {
  fen?: string;
  endless?: boolean;
  /**
   * A side left with so many balls, or fewer, has lost.
   */
  lose_at?: number;
  /**
   * A side so many balls ahead wins after 40 plies with no capture, or by repetition.
   */
  winning_lead?: number | null;
  /**
   * @maxItems 3000
   */
  moves?: string[];
}
export interface PositionView {
  fen: string;
  turn: number;
  legal: string[];
  captures: {
    [k: string]: string[];
  };
  captured: string[];
  at_risk: string[];
  result: string;
}
export interface AnalysisRequest {
  fen?: string;
  endless?: boolean;
  /**
   * A side left with so many balls, or fewer, has lost.
   */
  lose_at?: number;
  /**
   * A side so many balls ahead wins after 40 plies with no capture, or by repetition.
   */
  winning_lead?: number | null;
  /**
   * @maxItems 3000
   */
  moves?: string[];
  lines?: number;
}
export interface BestLines {
  /**
   * Whether so few balls are left that the verdict is exact.
   */
  solved: boolean;
  lines: BestLine[];
}
/**
 * `score` and `mate` are for light.
 */
export interface BestLine {
  moves: string[];
  score: number;
  mate: number | null;
  depth: number;
}
export interface Assessed {
  ply: number;
  /**
   * From -1, where dark wins, to 1, where light does.
   */
  advantage: number;
  /**
   * With the first ply: the whole review, from a quick look.
   */
  sketch: Sketch | null;
}
export interface Sketch {
  moments: Moment[];
  /**
   * By side, its finest move.
   */
  best: (Praised | null)[];
  /**
   * By side, the puzzles that would have helped most.
   */
  practise: (
    | (
        | "trap"
        | "enter"
        | "defend"
        | "double"
        | "finish"
        | "sweep"
        | "chase"
        | "sacrifice"
        | "bait"
        | "ending"
      )
    | null
  )[];
  /**
   * By ply.
   */
  advantages: number[];
}
export interface Moment {
  ply: number;
  /**
   * Whose move it was.
   */
  side: number;
  better: string[];
  /**
   * What sets the move apart from the better one.
   */
  reason: string;
  /**
   * Before the move.
   */
  fen: string;
  /**
   * What shows that: of the move, and of the better.
   */
  replays: Frame[][];
}
export interface Frame {
  move: string;
  /**
   * After the move.
   */
  fen: string;
  captured: string[];
}
export interface Praised {
  ply: number;
  /**
   * The position before the move.
   */
  fen: string;
  move: string;
  squares: string[];
  praise: string;
}
export interface Reviewed {
  moments: Moment[];
  /**
   * By side, its finest move.
   */
  best: (Praised | null)[];
  /**
   * By side, the puzzles that would have helped most.
   */
  practise: (
    | (
        | "trap"
        | "enter"
        | "defend"
        | "double"
        | "finish"
        | "sweep"
        | "chase"
        | "sacrifice"
        | "bait"
        | "ending"
      )
    | null
  )[];
}
export interface RecordText {
  text: string;
}
export interface OpenedRecords {
  games: TreeOutput[];
  /**
   * Why each of the other games cannot be read, for the first 20.
   */
  faults: string[];
  fault_count: number;
}
/**
 * Of the steps that share a parent, the first is the main line.
 */
export interface TreeOutput {
  headers: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^\w+$".
     */
    [k: string]: string;
  };
  comment: string;
  steps: TreeStepOutput[];
}
export interface TreeStepOutput {
  move: string;
  /**
   * The index of an earlier step, or null at the start.
   */
  parent: number | null;
  comment: string;
  starting_comment: string;
  nags: number[];
}
/**
 * Of the steps that share a parent, the first is the main line.
 */
export interface TreeInput {
  headers?: {
    /**
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^\w+$".
     */
    [k: string]: string;
  };
  comment?: string;
  steps?: TreeStepInput[];
}
export interface TreeStepInput {
  move: string;
  /**
   * The index of an earlier step, or null at the start.
   */
  parent?: number | null;
  comment?: string;
  starting_comment?: string;
  nags?: number[];
}
export interface WrittenRecord {
  text: string;
}
export interface PuzzlesRequest {
  date?: string | null;
  /**
   * The daily puzzle is one of those nearest to it.
   */
  rating?: number;
}
export interface Puzzles {
  daily: string;
  puzzles: Puzzle[];
}
export interface Puzzle {
  id: string;
  theme: string;
  grade: number;
  /**
   * From how often models of players solve it.
   */
  rating: number;
  fen: string;
  moves: string[];
}
export interface PuzzleIndex {
  daily: string;
  puzzles: Indexed[];
}
export interface Indexed {
  id: string;
  theme: string;
  grade: number;
  /**
   * From how often models of players solve it.
   */
  rating: number;
  plies: number;
}
export interface PuzzleRequest {
  id: string;
}
export interface AnswerRequest {
  fen?: string;
  endless?: boolean;
  /**
   * A side left with so many balls, or fewer, has lost.
   */
  lose_at?: number;
  /**
   * A side so many balls ahead wins after 40 plies with no capture, or by repetition.
   */
  winning_lead?: number | null;
  /**
   * @maxItems 3000
   */
  moves?: string[];
  move: string;
  /**
   * What is left of it, replies included.
   *
   * @minItems 1
   * @maxItems 21
   */
  solution: string[];
  /**
   * If given, the task is to do clearly better than this.
   */
  slip?: string | null;
}
export interface Answer {
  /**
   * `slower` still wins by force.
   */
  verdict: "good" | "slower" | "worse";
  reply: string | null;
}
export interface RatingRequest {
  kind: "games" | "puzzles";
  /**
   * Where a player of games starts.
   */
  first_level?: number;
  /**
   * From an earlier answer, to go on from there.
   */
  skill?: Skill | null;
  /**
   * The oldest first.
   *
   * @maxItems 200
   */
  results: Result[];
}
export interface Skill {
  rating: number;
  deviation: number;
}
export interface Result {
  /**
   * A level, or a puzzle's rating.
   */
  against: number;
  points: number;
}
export interface Rated {
  skill: Skill;
  /**
   * After each result.
   */
  ratings: number[];
  /**
   * The highest on the way.
   */
  rank: number;
  /**
   * The level to play next, or the rating of the next puzzle.
   */
  fitting: number;
}
export interface Hint {
  move: string;
  /**
   * The balls that it takes, saves or threatens.
   */
  squares: string[];
  /**
   * It does not give the move away.
   */
  why: string;
}
export interface IdeaRequest {
  fen?: string;
  endless?: boolean;
  /**
   * A side left with so many balls, or fewer, has lost.
   */
  lose_at?: number;
  /**
   * A side so many balls ahead wins after 40 plies with no capture, or by repetition.
   */
  winning_lead?: number | null;
  /**
   * @maxItems 3000
   */
  moves?: string[];
  move: string;
}
export interface HighlightRequest {
  fen?: string;
  endless?: boolean;
  /**
   * A side left with so many balls, or fewer, has lost.
   */
  lose_at?: number;
  /**
   * A side so many balls ahead wins after 40 plies with no capture, or by repetition.
   */
  winning_lead?: number | null;
  /**
   * @maxItems 3000
   */
  moves?: string[];
  side: number;
}
export interface Highlighted {
  best: Praised | null;
}
export interface LessonRequest {
  name: "basics" | "take" | "spot" | "escape" | "sweep" | "fork" | "bait" | "finish" | "chase" | "sacrifice";
}
export interface Lesson {
  tasks: LessonTask[];
}
export interface LessonTask {
  kind: "follow" | "spot" | "find";
  fen: string;
  last: string;
  legal: string[];
  captures: {
    [k: string]: string[];
  };
  /**
   * Moves, or to spot, squares.
   */
  right: string[];
  /**
   * By wrong move, an answer that shows why.
   */
  replies: {
    [k: string]: string;
  };
  /**
   * By right move, the balls that it threatens.
   */
  threatened: {
    [k: string]: string[];
  };
  hint: Hint1;
  task: string;
  praise: string;
}
/**
 * To spot, it is the other side's move.
 */
export interface Hint1 {
  move: string;
  /**
   * The balls that it takes, saves or threatens.
   */
  squares: string[];
  /**
   * It does not give the move away.
   */
  why: string;
}
export interface NewLink {
  options: TrapOptionsInput;
  seat: number;
  person: Person;
}
export interface Person {
  name: string;
  animal?: ("panda" | "cat" | "dog" | "lion" | "pig" | "koala" | "monkey" | "bear") | null;
  outfit?: Outfit | null;
}
export interface LinkView {
  id: string;
  code: string;
  sender: number;
  reaction: ("hello" | "bravo" | "heart" | "hooray" | "oops" | "hmm") | null;
  players: Player[];
  options: TrapOptionsOutput;
  state: TrapState;
  /**
   * Null until the game is over.
   */
  winners: number[] | null;
  /**
   * Before the sender's move.
   */
  before: TrapState | null;
  relation: ("same" | "older" | "newer" | "further" | "changed") | null;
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
export interface ReadLink {
  code: string;
  seat?: number;
  /**
   * Takes the seat, if it has no name yet.
   */
  person?: Person | null;
  /**
   * The game with any unsent move, and without it.
   *
   * @maxItems 2
   */
  known?: string[];
}
export interface LinkAction {
  code: string;
  seat?: number;
  action: Slide | Resign | OfferDraw | Accept | Decline;
}
export interface LinkReaction {
  code: string;
  seat?: number;
  reaction: "hello" | "bravo" | "heart" | "hooray" | "oops" | "hmm";
}
export interface LinkRematch {
  code: string;
  seat?: number;
  /**
   * Those that are to change.
   */
  options?: {
    [k: string]: unknown;
  };
}
export interface QuestionRequest {
  name: string;
}
export interface ShownQuestion {
  fen: string;
  /**
   * Empty if it is answered by a square.
   */
  legal: string[];
  captures: {
    [k: string]: string[];
  };
  arrow: string | null;
  task: string;
  praise: string;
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
export interface DisputeRequest {
  /**
   * @maxItems 81
   */
  light: string[];
  /**
   * @maxItems 81
   */
  dark: string[];
  move: string;
}
export interface Ruling {
  is_legal: boolean;
  taken: string[];
  why: string;
}
