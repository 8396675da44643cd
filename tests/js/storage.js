// Node has no IndexedDB, so the store works from its cache. `tests/browser/test_storage.py` has the database.
import { beforeEach } from "node:test";
import { actAs, FIRST_SLOT, PlayerData } from "../../src/parlour/web/static/model/player_data.js";

let tests = 0;

/** A player's records, as text. */
export const stored = (memory) => JSON.stringify(memory.kinds().map((kind) => [kind, [...memory.all(kind)]]));

beforeEach(() => {
  for (const slot of ["device", FIRST_SLOT, "a", "b"]) new PlayerData(slot).clear();
  actAs(new PlayerData(`player ${++tests}`));
});
