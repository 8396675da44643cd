// The interface between a page and its server, or the app's worker. A request that fails rejects with a `Refusal`.
import type { Log } from "../model/copies.js";
import type { Refusal } from "../model/refusal.js";
import type {
  Admitted,
  Claim,
  Contract,
  DeviceView,
  Door,
  Hosted,
  JoiningCode,
  Kept,
  NetworkView,
  NewSeat,
  Pong,
  RoomView,
  Seated,
  Synced,
  SyncRequest,
  Term,
} from "../types.js";

/** What a game's generated `types.d.ts` says of it. */
export interface Game {
  view: Contract["view"];
  action: object;
  options: object;
  services: object;
}

type RequestOf<Service> = Service extends { request: infer Request } ? Request : never;
type AnswerOf<Service> = Service extends { answer: infer Answer } ? Answer : never;

/** One seat's connection to a table, or a spectator's. */
export interface TableConnection<G extends Game = Game> {
  token: string | null;
  view: G["view"] | null;
  pong: Pong | null;
  /** Whether an action still waits for its answer. */
  isBusy: boolean;
  isDisconnected: boolean;
  /** The message of a transient refusal. */
  delay: string;
  /** A permanent refusal. */
  end: Refusal | null;
  /** The table's clock. */
  now(): number;
  act(action: G["action"] | Contract["action"]): Promise<void>;
}

/** A connection to a room: the host's, the wall's or a member's. */
export interface RoomConnection extends Pick<TableConnection, "isDisconnected" | "delay" | "end" | "now"> {
  view: RoomView | null;
  act(action: Contract["roomAction"]): Promise<void>;
}

export interface Rooms {
  open(request: { game: string; options: object }): Promise<Hosted>;
  join(code: string, request: Omit<NewSeat, "seat">): Promise<Admitted>;
  comeBack(code: string, request: { ticket: string; key: string }): Promise<Admitted>;
  openClass(request: { title: string }): Promise<Hosted>;
  /** The names on a class's list that can be tapped. */
  door(code: string): Promise<Door>;
  claim(code: string, request: Claim): Promise<Admitted>;
  /** The places in classes that this browser's cookies hold. */
  kept(): Promise<Kept[]>;
  keep(code: string, token: string): Promise<unknown>;
  forgetHost(code: string): Promise<unknown>;
  view(code: string, token: string): Promise<RoomView>;
  term(code: string, token: string): Promise<Term>;
  follow(code: string, token: string, onChange: () => void): RoomConnection;
  file(code: string, token: string, name: string): Promise<Blob>;
  /** A lesson plan's worksheet. */
  sheet(game: string, request: Record<string, string>): Promise<Blob>;
  delete(code: string, token: string): Promise<unknown>;
}

export interface Family {
  deviceKind: "phone" | "tablet" | "computer";
  sync(request: SyncRequest): Promise<Synced>;
  askForCookie(): Promise<unknown>;
  devices(): Promise<DeviceView[]>;
  newCode(): Promise<JoiningCode>;
  join(code: string): Promise<unknown>;
  removeDevice(id: string): Promise<unknown>;
  delete(): Promise<unknown>;
  /** With `isOn`, it first sets the switch that lets phones join. */
  network(isOn?: boolean): Promise<NetworkView>;
}

export interface Logs {
  /** The logs of these tables. With none given, all. */
  read(tables?: string[]): Promise<Log[]>;
  /** Which of these tables it has. */
  having(tables: string[]): Promise<string[]>;
  /** All or none. Resolves to the id under which each is kept, which is a new one for a fork of a game. */
  add(logs: Log[]): Promise<Record<string, string>>;
}

export interface Transport<G extends Game = Game> {
  /** It answers so soon that a page shows a move only once it is stored. */
  isOnDevice?: boolean;
  /** Given if it reaches no other device: says what would be needed. Resolves to whether to play at this screen. */
  explainServer?(route: string): Promise<boolean>;
  /** Given if it keeps the tables itself. */
  logs?: Logs;
  /** Given if it reaches other devices. */
  rooms?: Rooms;
  /** Given if a server keeps the players. */
  family?: Family;
  openTable(request: { game: string; seats: string[]; options: G["options"] }): Promise<G["view"]>;
  takeSeat(table: string, request: NewSeat): Promise<Seated>;
  viewTable(table: string): Promise<G["view"]>;
  /** Gives the seat up for good. */
  leaveTable(table: string, token: string): Promise<unknown>;
  follow(table: string, token: string | null, onChange: () => void): TableConnection<G>;
  /** The address of a table's page. */
  addressOf(table: string): string;
  /** A QR code, as rows of 0 and 1. */
  codeFor(text: string): Promise<string[]>;
  ask<Name extends keyof G["services"]>(
    service: Name,
    request: RequestOf<G["services"][Name]>,
    method?: "GET",
  ): Promise<AnswerOf<G["services"][Name]>>;
  /** Leave the loop at the last event: a stream that ends by itself has been cut off. */
  stream<Name extends keyof G["services"]>(
    service: Name,
    request: RequestOf<G["services"][Name]>,
  ): AsyncIterable<AnswerOf<G["services"][Name]>>;
}
