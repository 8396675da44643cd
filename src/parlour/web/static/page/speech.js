// Reading aloud whatever is marked `data-read`, and the name of each picture that is chosen.
import { getSetting, setSetting } from "../model/player_data.js";
import { byId } from "./dom.js";
import { synthesis, utteranceOf, voice } from "./voice.js";

const isOn = () => getSetting("setting.aloud", false);

/** @param {Node} node */
const readAround = (node) => (node instanceof Element ? node : node.parentElement)?.closest("[data-read]");

/** @param {Node} node */
const readWithin = (node) => (node instanceof Element ? [...node.querySelectorAll("[data-read]")] : []);

export function startReadingAloud() {
  if (!synthesis) return;
  const speech = synthesis;
  const button = byId("aloud");
  /** Read when their turn comes, so that nothing stale is said. @type {Set<Element>} */
  const waiting = new Set();
  /** @type {{elements: Element[]} | null} */
  let speaking = null;
  let hasSpoken = false;

  /** Returns whether there was anything to say. */
  function speakNext() {
    if (speaking) return false;
    const elements = [...waiting].filter((each) => each instanceof HTMLElement && each.offsetParent);
    const lines = elements.flatMap((each) => each.ariaLabel || each.textContent?.trim() || []);
    waiting.clear();
    if (!lines.length || !voice() || getSetting("muted", false)) return false;
    const utterance = utteranceOf(lines.join("\n"), 0.95);
    const turn = { elements };
    utterance.onstart = () => {
      hasSpoken = true;
    };
    utterance.onend = () => {
      if (speaking !== turn) return;
      hasSpoken = true;
      speaking = null;
      speakNext();
    };
    // Chrome refuses before the first gesture, and `unlock` then says it again.
    utterance.onerror = (event) => event.error === "not-allowed" || utterance.onend?.(event);
    speaking = turn;
    speech.speak(utterance);
    return true;
  }

  /** @param {Iterable<Element | null | undefined>} elements */
  function read(elements) {
    if (!isOn()) return;
    for (const element of elements) if (element) waiting.add(element);
    speakNext();
  }

  function hush() {
    speaking = null;
    waiting.clear();
    speech.cancel();
  }

  /** Until it is asked inside a gesture, iOS drops what it is given, and fires no event. */
  function unlock() {
    if (hasSpoken || !isOn() || !voice()) return;
    const dropped = [...(speaking?.elements ?? []), ...waiting];
    hush();
    for (const element of dropped) waiting.add(element);
    if (!speakNext()) speech.speak(utteranceOf(""));
  }

  function offer() {
    button.hidden = !voice();
    button.setAttribute("aria-pressed", `${isOn()}`);
    if (!speaking) read(document.querySelectorAll("[data-read]"));
  }

  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    read([
      ...[...changes.map(({ target }) => target), ...added].map(readAround),
      ...added.flatMap(readWithin),
    ]);
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
  addEventListener("change", ({ target }) => target instanceof Element && read([target.closest(".pick")]));
  for (const gesture of ["touchend", "click", "keydown"])
    addEventListener(gesture, unlock, { capture: true });
  button.addEventListener("click", () => {
    setSetting("setting.aloud", !isOn());
    hush();
    offer();
  });
  addEventListener("mutechange", hush);
  speech.addEventListener("voiceschanged", offer);
  // In the app, the next screen starts before the last one goes, and so does the hushing.
  if (parent === window) {
    addEventListener("pagehide", hush);
  } else {
    addEventListener("pagehide", () => speech.removeEventListener("voiceschanged", offer));
    hush();
  }
  offer();
}
