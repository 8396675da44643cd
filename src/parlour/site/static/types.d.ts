// What the shell, its screens and its worker say to each other.

export interface Part {
  name: string;
  path: string;
  size: number;
  sha256: string;
}

export interface Site {
  version: string;
  pages: string[];
  languages: string[];
  /** The folder of Pyodide's scripts. */
  python: string;
  parts: Part[];
}

export type Trouble =
  "no WebAssembly" | "download" | "start" | "saving" | "reading" | "arithmetic" | "thinking" | "offline";

export interface Status {
  /** The share of the runtime that has arrived, while it is being fetched. */
  progress: number | null;
  trouble: Trouble | null;
  isInMemoryOnly: boolean;
  isReady: boolean;
  isCached: boolean;
  hasUpdate: boolean;
}

/** All but a file is JSON. Every kind but `event` is the last. */
export type Reply =
  | { kind: "event" | "answer" | "refusal"; content: string }
  | { kind: "file"; content: Blob; name: string }
  | { kind: "trouble"; content: Trouble };

export interface Installation {
  /** Whether the installed app would not see this browser's storage. */
  isApple: boolean;
  isInstalled: boolean;
  /** The browser's own, where it has made one. */
  offer: { prompt(): Promise<unknown> } | null;
}

/** The shell's interface for the screen in its frame. */
export interface Shell {
  table: string;
  state: unknown;
  status: Status;
  installation: Installation;
  onStatus: () => void;
  linkTo(route: string): string;
  go(route: string): void;
  reload(): void;
  /** Starts a new entry in the history, at the same screen. */
  pushState(): void;
  /** Whether another screen could be shown just now. */
  isReachable(): true | Promise<boolean>;
  replaceState(state: unknown, hash: string): void;
  setTitle(title: string): void;
  /** Returns what cancels it. */
  send(request: object, onReply: (reply: Reply) => void): () => void;
}
