// A button shows before its script has arrived. A tap in that time is held, and made again once the page works.
{
  /** @type {HTMLElement | null} */
  let tapped = null;
  const waiting = new AbortController();
  addEventListener(
    "click",
    (event) => {
      tapped = event.target instanceof Element ? event.target.closest("button") : null;
      if (tapped) event.preventDefault();
    },
    { signal: waiting.signal },
  );
  addEventListener("started", () => {
    waiting.abort();
    tapped?.click();
  });
}
