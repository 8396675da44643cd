import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cleanName } from "../../src/parlour/web/static/model/name.js";

test("a page tidies a name as the server does", () => {
  for (const each of JSON.parse(readFileSync(new URL("../core/name-cases.json", import.meta.url), "utf8"))) {
    assert.equal(cleanName(each.typed), each.tidied ?? each.typed);
  }
});
