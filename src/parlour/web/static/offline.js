// The service worker of a server that offers the app. When the server cannot be reached, it opens the app instead.
{
  /** @type {any} */
  const scope = self;
  const APP = `${location.origin}/app/`;
  const TIMEOUT_MS = 6000;
  const BAD_GATEWAY = [502, 504];

  /** @param {Request} request */
  async function answer(request) {
    const asking = fetch(request);
    if (!(await caches.match(`${APP}index.html`, { ignoreSearch: true }))) return asking;
    /** @type {Response | null} */
    const response = await new Promise((resolve) => {
      asking.then(resolve, () => resolve(null));
      setTimeout(resolve, TIMEOUT_MS, null);
    });
    if (response && !BAD_GATEWAY.includes(response.status)) return response;
    // The app has neither the server's tables nor its rooms.
    const { pathname, search } = new URL(request.url);
    const route = /^\/[tr]\//.test(pathname) ? "/?unreachable" : pathname.replace(/^\/app$/, "/") + search;
    return Response.redirect(`${APP}#${route}`);
  }

  scope.oninstall = () => scope.skipWaiting();
  scope.onfetch = (/** @type {any} */ event) => {
    const { mode, method, url } = event.request;
    const isPage = mode === "navigate" && method === "GET" && !new URL(url).pathname.startsWith("/api/");
    if (isPage && !url.startsWith(APP)) event.respondWith(answer(event.request));
  };
}
