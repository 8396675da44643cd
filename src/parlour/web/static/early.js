// Type and scenery wait until a visit's first screen works. After that the browser has them, so they come at once.
{
  const dress = () => document.documentElement.classList.remove("plain");
  addEventListener("started", dress);
  try {
    if (sessionStorage.getItem("parlour dressed")) dress();
    addEventListener("started", () => sessionStorage.setItem("parlour dressed", "1"));
  } catch {} // storage may be disabled
}

// Controls show before their scripts have arrived. A tap in that time is held, and made again once the page works.
// So is whatever was typed or chosen, since a script that starts puts the remembered values in.
{
  /** @type {HTMLElement | null} */
  let tapped = null;
  /** @type {Map<HTMLInputElement, {value?: string, checked?: boolean}>} */
  const edited = new Map();
  const waiting = new AbortController();
  addEventListener(
    "click",
    (event) => {
      tapped = event.target instanceof Element ? event.target.closest("button") : null;
      if (tapped) event.preventDefault();
    },
    { signal: waiting.signal },
  );
  addEventListener(
    "input",
    ({ target }) => {
      const field = /** @type {HTMLInputElement} */ (target);
      edited.set(field, field.type === "file" ? {} : { value: field.value, checked: field.checked });
    },
    { signal: waiting.signal },
  );
  addEventListener("started", () => {
    waiting.abort();
    for (const [field, state] of edited) {
      Object.assign(field, state);
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    }
    tapped?.click();
  });
}
