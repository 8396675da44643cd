// The shared types, as this game's scripts meet them.
import type { Session as AnySession } from "../../../web/static/session/session.js";
import type { Transport as AnyTransport } from "../../../web/static/transport/transport.js";
import type { Contract } from "./types.js";

export type Session = AnySession<Contract>;
export type Transport = AnyTransport<Contract>;
