import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

test("every model loads where there is no page", async () => {
  const source = new URL("../../src/parlour/", import.meta.url);
  const models = readdirSync(source, { recursive: true }).filter((path) => /model.[\w-]+\.js$/.test(path));
  assert.ok(models.length > 10);
  for (const path of models) assert.ok(Object.keys(await import(new URL(path, source))).length, path);
});
