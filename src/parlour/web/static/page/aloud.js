// Reading aloud whatever is marked `data-read`, and the name of each picture that is chosen.
import { choose, recall } from "../model/memory.js";
import { byId } from "./dom.js";

/** A voice that is not local would send the words, and so a child's name, to another host. */
function voice() {
  const language = document.documentElement.lang;
  const own = speechSynthesis
    .getVoices()
    .filter((each) => each.localService && each.lang.startsWith(language));
  return own.find((each) => each.default) ?? own[0];
}

const isOn = () => recall("setting.aloud", false);

export function startReadingAloud() {
  if (!("speechSynthesis" in window)) return;
  const button = byId("aloud");
  /** Read when their turn comes, so that nothing stale is said. @type {Set<Element>} */
  const waiting = new Set();
  /** @type {SpeechSynthesisUtterance | null} */
  let speaking = null;

  function speakNext() {
    if (speaking) return;
    const lines = [...waiting].flatMap((each) =>
      each instanceof HTMLElement && each.offsetParent
        ? each.ariaLabel || each.textContent?.trim() || []
        : [],
    );
    waiting.clear();
    if (!lines.length || !voice() || recall("muted", false)) return;
    const utterance = new SpeechSynthesisUtterance(lines.join("\n"));
    Object.assign(utterance, { voice: voice(), lang: voice().lang, rate: 0.95 });
    utterance.onend = utterance.onerror = () => {
      if (speaking !== utterance) return;
      speaking = null;
      speakNext();
    };
    speaking = utterance;
    speechSynthesis.speak(utterance);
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
    speechSynthesis.cancel();
  }

  function offer() {
    button.hidden = !voice();
    button.setAttribute("aria-pressed", `${isOn()}`);
    if (!speaking) read(document.querySelectorAll("[data-read]"));
  }

  new MutationObserver((changes) => {
    const touched = changes.flatMap(({ target, addedNodes }) => [target, ...addedNodes]);
    read(
      touched.map((node) => (node instanceof Element ? node : node.parentElement)?.closest("[data-read]")),
    );
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
  addEventListener("change", ({ target }) => target instanceof Element && read([target.closest(".pick")]));
  button.addEventListener("click", () => {
    choose("setting.aloud", !isOn());
    hush();
    offer();
  });
  byId("mute").addEventListener("click", hush);
  addEventListener("pagehide", hush);
  speechSynthesis.addEventListener("voiceschanged", offer);
  offer();
}
