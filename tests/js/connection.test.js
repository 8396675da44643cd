import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Connection, TICK_MS } from "../../src/parlour/web/static/model/connection.js";

const PONG = { pong: 0, now: 0, away: [], stored: true, warm: true };

/** A link that is connected, and the other end of each socket that it opens. */
function connected() {
  const world = {
    time: 0,
    changes: 0,
    sockets: [],
    isUp: true,
    now: () => world.time,
    isHidden: () => false,
    probe: async () => world.isUp,
    open() {
      const socket = {
        readyState: 0,
        sent: [],
        send: (text) => socket.sent.push(JSON.parse(text)),
        close() {},
      };
      world.sockets.push(socket);
      return socket;
    },
    say: (message) => world.sockets.at(-1).onmessage({ data: JSON.stringify(message) }),
    actions: () => world.sockets.at(-1).sent.filter((message) => message.type),
    accept() {
      world.sockets.at(-1).readyState = 1;
      world.sockets.at(-1).onopen();
      world.say({ view: { version: 1, now: 7000 } });
    },
    pass(milliseconds, answer) {
      for (const end = world.time + milliseconds; world.time < end; ) {
        world.time += TICK_MS;
        link.tick();
        if (answer) world.say(answer);
      }
    },
  };
  const link = new Connection("secret", () => world.changes++, world);
  link.tick();
  world.accept();
  return [link, world];
}

test("a link says who it is, and keeps the table's time", () => {
  const [link, world] = connected();
  world.pass(1000);
  assert.deepEqual([world.sockets[0].sent[0], link.now()], [{ token: "secret" }, 8000]);
});

test("actions go one at a time, and each hears its own answer", async () => {
  const [link, world] = connected();
  const [first, second] = [link.act({ type: "first" }), link.act({ type: "second" })];
  assert.equal(world.actions().length, 1);
  world.say({ ack: world.actions()[0].id });
  world.say({ refused: world.actions()[1].id, error: { code: "against_rules", message: "No." } });
  await first;
  await assert.rejects(second, { code: "against_rules", message: "No." });
  assert.equal(link.isBusy, false);
});

for (const [trouble, cause] of Object.entries({
  "a closed socket": (world) => world.sockets[0].onclose(),
  silence: (world) => world.pass(4000),
})) {
  test(`after ${trouble}, an unanswered action is sent again under its id`, async () => {
    const [link, world] = connected();
    link.act({ type: "move" });
    const sent = world.actions();
    cause(world);
    world.pass(TICK_MS);
    await setImmediate();
    assert.deepEqual([link.isDisconnected, world.sockets.length], [true, 2]);
    world.accept();
    assert.deepEqual([link.isDisconnected, world.actions()], [false, sent]);
  });
}

test("a refusal that will pass is shown, and the action tried again", async () => {
  const [link, world] = connected();
  const acting = link.act({ type: "move" });
  const [action] = world.actions();
  world.say({ refused: action.id, error: { code: "unavailable", message: "Later." } });
  world.pass(2000, PONG);
  assert.deepEqual([link.delay, world.actions()], ["Later.", [action, action]]);
  world.say({ ack: action.id });
  await acting;
  assert.equal(link.delay, "");
});

test("a link that is turned away does not come back", () => {
  const [link, world] = connected();
  world.say({ refused: null, error: { code: "too_new", message: "Upgrade." } });
  world.sockets[0].onclose();
  world.pass(10_000);
  assert.deepEqual([link.end.code, world.sockets.length], ["too_new", 1]);
});

test("a heartbeat is news only when it says something new", () => {
  const [link, world] = connected();
  world.say(PONG);
  const before = world.changes;
  world.pass(10_000, PONG);
  assert.equal(world.changes, before);
  world.say({ ...PONG, away: [1] });
  assert.deepEqual([world.changes, link.pong.away, world.sockets.length], [before + 1, [1], 1]);
});

test("while the server is away the clock stands and no socket is tried, and one beat brings it back", async () => {
  const [link, world] = connected();
  world.isUp = false;
  world.sockets[0].onclose();
  for (let beats = 0; beats < 600; beats++) await setImmediate(world.pass(TICK_MS));
  assert.deepEqual([link.now(), world.sockets.length], [7000, 1]);
  world.isUp = true;
  await setImmediate(world.pass(TICK_MS));
  world.pass(10_000);
  world.accept();
  assert.deepEqual([link.isDisconnected, world.sockets.length], [false, 2]);
});
