// A page is one function from its state to a template. Whoever changes state calls redraw().
import { Stored } from "../storage/stored.js";
import { nothing, render } from "./lit.js";
import { guardPresses, idOf } from "./presses.js";

/** @type {(() => unknown) | null} */
let page = null;
let due = false;
/** @type {(() => void)[]} */
const callbacks = [];

/** The page that the visitor is looking at, in whichever tab. */
export const inFront = new Stored("front", { path: "" }, () => {});

function noteFront() {
  if (!document.hidden) inFront.update({ path: location.pathname });
  else if (inFront.value.path === location.pathname) inFront.update({ path: "" });
}

noteFront();
document.addEventListener("visibilitychange", noteFront);

/** A dialog whose code was loaded on demand, which the frame draws over any page. */
export const overlay = { view: /** @type {() => unknown} */ (() => nothing) };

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
 * Runs code that needs the new elements, such as scrolling. A view may call it as it draws.
 * @param {() => void} callback
 */
export function afterDraw(callback) {
  callbacks.push(callback);
  redraw();
}

/** @param {string} selector */
export const focusOn = (selector) =>
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();

function draw() {
  due = page !== null;
  if (!page) return;
  const keepFocus = noteFocus();
  try {
    render(page(), document.body);
  } finally {
    due = false;
  }
  keepFocus();
  for (const callback of callbacks.splice(0)) callback();
  guardPresses();
}

/**
 * When the focused control goes, or comes to stand for something else, the focus follows a link to
 * its new place, or else rests where Enter does no harm.
 */
function noteFocus() {
  const focused = document.activeElement;
  const id = idOf(focused);
  const section = focused?.closest("section");
  return () => {
    if (!focused || (focused.getClientRects().length && idOf(focused) === id)) return;
    const home =
      section?.querySelector(`a[data-id="${CSS.escape(id)}"]`) ??
      document.querySelector("dialog[open]") ??
      document.querySelector(".board[tabindex]") ??
      section;
    if (home instanceof HTMLElement) home.focus({ preventScroll: true });
  };
}
