import assert from "node:assert/strict";
import { test } from "node:test";
import { eventsIn } from "../../src/parlour/web/static/model/events.js";

async function read(chunks) {
  const events = [];
  for await (const event of eventsIn(chunks)) events.push(event);
  return events;
}

test("events come out whole, wherever the text is cut", async () => {
  const text = 'data: {"ply":0}\n\ndata: {"ply":1}\n\n';
  for (let cut = 0; cut <= text.length; cut++) {
    assert.deepEqual(await read([text.slice(0, cut), text.slice(cut)]), [{ ply: 0 }, { ply: 1 }]);
  }
});

test("a refusal on the way is thrown", async () => {
  await assert.rejects(read(['data: {"error":{"code":"too_many","message":"Busy."}}\n\n']), {
    code: "too_many",
  });
});
