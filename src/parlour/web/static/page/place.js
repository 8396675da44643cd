// Where the page is, and going elsewhere. A route is a server's path. The app with no server has its own ways.

export const place = {
  /** @param {string} route */
  linkTo: (route) => route,
  /** @param {string} route */
  go: (route) => location.assign(route),
  reload: () => location.reload(),
  /** For a reload, and for Back. @param {unknown} state */
  keep(state, hash = location.hash) {
    history.replaceState(state, "", location.pathname + location.search + hash);
  },
};
