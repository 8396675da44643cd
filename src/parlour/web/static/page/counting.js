// Counting aloud, in the device's own voice where it has the language, and else in ticks.
import { isMuted, play } from "./sound.js";
import { synthesis, utteranceOf, voice } from "./voice.js";

/** The first number waits for the call to end, and the second for the first. */
const CALL_MS = 850;
const RATE = 1.2;

/** Our numbers that are being said, or wait to be. */
let unsaid = 0;

/** @param {number} number */
function say(number) {
  if (isMuted() || document.hidden) return;
  // Behind something that is being read aloud, a number would come too late.
  const isBusy = unsaid > 1 || (synthesis?.speaking && !unsaid);
  if (!synthesis || !voice() || isBusy) return void play("count");
  const utterance = utteranceOf(`${number}`, RATE);
  utterance.onend = utterance.onerror = () => {
    unsaid = Math.max(unsaid - 1, 0);
  };
  unsaid++;
  synthesis.speak(utterance);
}

/** @param {number} number @param {() => boolean} isCounting */
export function countAloud(number, isCounting) {
  if (number > 1) return say(number);
  unsaid = 0;
  setTimeout(() => isCounting() && say(number), CALL_MS);
}

/** iOS speaks only once it has been asked to inside a gesture. */
function unlock() {
  if (isMuted() || !voice()) return;
  synthesis?.speak(utteranceOf(""));
  removeEventListener("touchend", unlock);
}

addEventListener("touchend", unlock);
