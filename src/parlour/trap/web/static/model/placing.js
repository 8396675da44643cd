// Setting up a few balls with one finger and no tools.

/** An empty hole gets a light ball, a light ball turns dark, and a dark one goes.
 * @param {Map<string, import("./squares.js").Colour>} balls @param {string} square */
export function cycled(balls, square) {
  const next = new Map(balls);
  if (balls.get(square) === "x") next.delete(square);
  else next.set(square, balls.has(square) ? "x" : "o");
  return next;
}
