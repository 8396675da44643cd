import assert from "node:assert/strict";
import { test } from "node:test";
import "./storage.js";

const { siteIn } = await import("../../src/parlour/web/static/model/site_address.js");

test("a site's address is taken as people type it, unless only the home could open it", () => {
  const typed = [" Example.org/parlour ", "http://example.org", "https://example.org/p/index.html#/trap"];
  assert.deepEqual(typed.map(siteIn), [
    "https://example.org/parlour/",
    "http://example.org/",
    "https://example.org/p/index.html",
  ]);
  const atHome = [
    "10.0.0.7:8765",
    "http://192.168.1.5",
    "172.20.1.1",
    "localhost:8765",
    "parlour-ab12.local",
    "http://[::1]/",
  ];
  for (const text of [...atHome, "banana", "", "ftp://example.org", "two words"])
    assert.equal(siteIn(text), null, text);
});
