/**
 * Loads the current page again. It resolves once the page is shown, so a form that awaits it stays busy until then.
 * @type {() => Promise<void>}
 */
export let redraw;

/** @param {typeof redraw} draw */
export function startDrawing(draw) {
  redraw = draw;
  addEventListener("hashchange", draw);
  return draw();
}

/** @param {string} path */
export function go(path) {
  if (location.hash !== `#${path}`) history.pushState(null, "", `#${path}`);
  return redraw();
}

/**
 * Redraws with a choice that the address does not hold. The page finds it in `history.state`.
 * @param {object} state
 */
export function redrawWith(state) {
  history.replaceState(state, "");
  return redraw();
}

/** Whether the page was opened from a platform's course page. */
export const isLaunched = location.pathname === "/lti";
