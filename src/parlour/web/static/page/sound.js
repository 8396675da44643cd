import { getSetting } from "../model/player_data.js";

/** Each note is a start, a length, a pitch, and the pitch that it glides to.
 * @satisfies {Record<string, [OscillatorType, ...number[][]]>} */
const SOUNDS = {
  slide: ["triangle", [0, 0.09, 190, 120]],
  capture: ["triangle", [0, 0.08, 190, 120], [0.4, 0.1, 740, 370], [0.5, 0.18, 555, 220]],
  snap: ["square", [0, 0.035, 900, 300]],
  wrong: ["sine", [0, 0.2, 180, 130]],
  call: ["triangle", [0, 0.13, 392, 392], [0.14, 0.2, 659, 659], [0.36, 0.28, 523, 523]],
  count: ["sine", [0, 0.06, 880, 860]],
  star: ["sine", [0, 0.1, 1047, 1047], [0.09, 0.1, 1319, 1319], [0.18, 0.35, 1568, 1568]],
  card: ["triangle", [0, 0.1, 659, 659], [0.1, 0.1, 880, 880], [0.2, 0.3, 1175, 1175]],
  gentle: ["sine", [0, 0.25, 523, 523], [0.25, 0.25, 440, 440], [0.5, 0.5, 523, 523]],
  win: [
    "triangle",
    [0, 0.15, 523, 523],
    [0.15, 0.15, 659, 659],
    [0.3, 0.15, 784, 784],
    [0.45, 0.6, 1047, 1047],
  ],
};

/** @type {AudioContext | undefined} */
let context;

// Browsers allow sound only after a gesture.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume();
  });
}

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (!context || getSetting("muted", false)) return;
  const [type, ...notes] = SOUNDS[name];
  for (const [delay, length, pitch, lastPitch] of notes) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type });
    const volume = new GainNode(context);
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(lastPitch, start + length);
    volume.gain
      .setValueAtTime(type === "square" ? 0.08 : 0.25, start)
      .exponentialRampToValueAtTime(0.002, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
