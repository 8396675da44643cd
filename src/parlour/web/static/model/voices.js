// Choosing a voice for reading aloud.

/** Apple's joke voices, such as Bells and Zarvox, and its robotic Eloquence ones. */
const NOVELTY_URI = /^com\.apple\.(speech\.synthesis\.voice|eloquence)\./;
const NOVELTY_NAME =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good News|Hysterical|Jester|Junior|Kathy|Organ|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox|Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)\b/;

/** A voice that is not local would send the words, and so a child's name, to another host.
 * @param {SpeechSynthesisVoice[]} voices @param {string} language @param {readonly string[]} locales The user's. */
export function bestVoice(voices, language, locales) {
  const own = voices.filter((each) => each.localService && each.lang.startsWith(language));
  // Safari calls every voice the default.
  const hasDefault = own.filter((each) => each.default).length === 1;
  /** @param {SpeechSynthesisVoice} voice */
  const rank = (voice) =>
    4 * Number(!NOVELTY_URI.test(voice.voiceURI) && !NOVELTY_NAME.test(voice.name)) +
    2 * Number(hasDefault && voice.default) +
    Number(locales.includes(voice.lang.replace("_", "-")));
  return own.sort((one, other) => rank(other) - rank(one)).at(0);
}
