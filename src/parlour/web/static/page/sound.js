// Sounds, and the vibration that goes with them. `python -m tools.sounds` makes the files.
import { getSetting } from "../model/player_data.js";
import { staticFile } from "./icons.js";

/** By sound, milliseconds of vibration and of rest in turn. */
const SOUNDS = {
  slide: [0, 240, 12],
  capture: [0, 240, 12, 200, 25, 110, 25],
  snap: [15],
  drop: [],
  turn: [],
  draw: [],
  step: [],
  count: [],
  wrong: [20, 70, 20],
  card: [25],
  star: [15, 85, 15, 85, 30],
  gift: [15, 40, 15, 40, 40],
  call: [30, 120, 80],
  gentle: [],
  win: [30, 110, 30, 110, 30, 110, 120],
};
/** A sound that arrives later than this would belong to nothing. */
const MAX_DELAY_MS = 400;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
const decoded = new Map();
/** @type {Set<AudioBufferSourceNode>} */
const playing = new Set();

export const isMuted = () => getSetting("muted", false);

/** The games go on without a sound that cannot be had, and ask for it again next time. @param {string} name */
function load(name) {
  const decoding =
    decoded.get(name) ??
    fetch(staticFile(`art/sounds/${name}.mp3`), { priority: "low" })
      .then((response) => response.arrayBuffer())
      .then((bytes) => new OfflineAudioContext(1, 1, 32_000).decodeAudioData(bytes))
      .catch(() => void decoded.delete(name));
  decoded.set(name, decoding);
  return decoding;
}

function wake() {
  if (isMuted()) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
  for (const name of Object.keys(SOUNDS)) if (!decoded.has(name)) load(name);
}

// Browsers allow sound only after a gesture, so until one begins there is nothing to fetch.
addEventListener("pointerdown", () => isMuted() || Object.keys(SOUNDS).forEach(load), { once: true });
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });
addEventListener("mutechange", () => {
  for (const source of playing) source.stop();
  if (context) navigator.vibrate?.(0);
  wake();
});

/** @param {keyof typeof SOUNDS} name */
export async function play(name) {
  if (!context || isMuted()) return;
  const asked = performance.now();
  if (SOUNDS[name].length) navigator.vibrate?.(SOUNDS[name]);
  const buffer = await load(name);
  if (!buffer || isMuted() || performance.now() - asked > MAX_DELAY_MS) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.onended = () => playing.delete(source);
  source.connect(context.destination);
  source.start();
  playing.add(source);
}
