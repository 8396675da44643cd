// Speaking to people whose eyes are on a real board, whether or not Read aloud is on.
import { isMuted } from "./sound.js";
import { synthesis, utteranceOf, voice } from "./voice.js";

/** @param {string} words @param {boolean} isUrgent Whether what is still unsaid is out of date. */
export function callOut(words, isUrgent = true) {
  if (isMuted() || !voice()) return;
  if (isUrgent) synthesis?.cancel();
  synthesis?.speak(utteranceOf(words, 0.95));
}
