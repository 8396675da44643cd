// When the focused control is hidden, disabled or removed, a browser drops the focus on the body. Someone who plays by
// keyboard or screen reader would then start again from the top.

const FALLBACK_TARGETS = ["dialog[open] h2", "[data-focus] [tabindex='0']", "#headline", "main h1"];

/** @param {Element} element */
const isUsable = (element) =>
  element.getClientRects().length > 0 && !element.matches(":disabled") && !element.closest("[inert]");

function passFocusOn() {
  const heir = FALLBACK_TARGETS.flatMap((selector) => [...document.querySelectorAll(selector)]).find(
    isUsable,
  );
  if (!(heir instanceof HTMLElement)) return;
  if (!heir.hasAttribute("tabindex")) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}

export function keepFocus() {
  /** @type {Element | null} */
  let focused = null;
  let frame = 0;
  addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  function check() {
    const isLeft = [document.body, focused].includes(document.activeElement);
    if (focused && isLeft && !isUsable(focused)) passFocusOn();
  }
  new MutationObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(check);
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "disabled", "open", "inert"],
  });
}
