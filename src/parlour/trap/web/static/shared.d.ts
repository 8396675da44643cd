// The shared generic types, bound to this game.
import type { Session as AnySession } from "../../../web/static/session/session.js";
import type { Transport as AnyTransport } from "../../../web/static/transport/transport.js";
import type { Contract } from "./types.js";

export type Session = AnySession<Contract>;
export type Transport = AnyTransport<Contract>;
