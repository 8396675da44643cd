import assert from "node:assert/strict";
import { test } from "node:test";
import { bestVoice } from "../../src/parlour/web/static/model/voices.js";

const voice = (name, lang, voiceURI, more = {}) => ({
  name,
  lang,
  voiceURI,
  localService: true,
  default: true,
  ...more,
});

test("where every voice is the default, a plain one of the user's region is chosen", () => {
  const voices = [
    voice("Bells", "en-GB", "com.apple.speech.synthesis.voice.Bells"),
    voice("Großmutter", "en-GB", "com.apple.eloquence.en-GB.Grandma"),
    voice("Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"),
    voice("Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"),
  ];
  assert.deepEqual(
    [["en-GB"], ["nl"]].map((locales) => bestVoice(voices, "en", locales).name),
    ["Daniel", "Samantha"],
  );
});

test("a real default counts, and a voice on another host never does", () => {
  const remote = voice("Cloud", "fr-FR", "c", { localService: false });
  const voices = [remote, voice("A", "fr-FR", "a", { default: false }), voice("B", "fr-CA", "b")];
  assert.deepEqual(
    [bestVoice(voices, "fr", ["fr-FR"]).name, bestVoice([remote], "fr", [])],
    ["B", undefined],
  );
});
