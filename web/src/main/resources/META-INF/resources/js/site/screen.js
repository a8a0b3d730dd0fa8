// A page is one function from its state to a template. Whoever changes state calls redraw().
import { render } from "./lit.js";

/** @type {(() => unknown) | null} */
let page = null;
let due = false;
/** @type {(() => void)[]} */
const chores = [];

/** @param {() => unknown} view */
export function show(view) {
  document.querySelector(".booting")?.remove();
  page = view;
  draw();
}

/** Draws the page again, once, when the code that is running now has finished. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(draw);
}

/**
 * Runs a chore that needs the new elements, such as scrolling. A view may call it as it draws.
 * @param {() => void} chore
 */
export function afterDraw(chore) {
  chores.push(chore);
  redraw();
}

function draw() {
  due = page !== null;
  if (!page) return;
  const focused = document.activeElement;
  try {
    render(page(), document.body);
  } finally {
    due = false;
  }
  // A keyboard user whose button has just gone would otherwise be sent to the top of the page.
  if (focused && !focused.isConnected) {
    const home =
      document.querySelector("dialog[open]") ?? document.querySelector(".board[tabindex]");
    if (home instanceof HTMLElement) home.focus({ preventScroll: true });
  }
  for (const chore of chores.splice(0)) chore();
}
