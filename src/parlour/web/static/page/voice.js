// The device's own voice for the page's language.
import { bestVoice } from "../model/voices.js";

/** iOS unlocks speech for each document, and the app's outer one lasts through all screens.
 * @type {SpeechSynthesis | undefined} */
export const synthesis = parent.speechSynthesis;

export const voice = () =>
  synthesis && bestVoice(synthesis.getVoices(), document.documentElement.lang, navigator.languages);

/** @param {string} words @param {number} rate */
export const utteranceOf = (words, rate = 1) =>
  Object.assign(new SpeechSynthesisUtterance(words), { voice: voice(), lang: voice()?.lang, rate });
