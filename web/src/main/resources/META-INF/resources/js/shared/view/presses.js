// Keeps a press from landing on what it was not meant for. A control that has only just taken its
// place is "settling": controls.css lets no pointer reach it.
import { Stored } from "../storage/stored.js";

/** Longer than the gap in a slow double tap. */
const AFTER_PRESS_MS = 800;
/** About the time from deciding to press until the press. */
const AFTER_CHANGE_MS = 500;
/** On a slow link, what a press brings about can take this long to show. */
const WATCH_SPOT_MS = 10_000;
const CONTROLS = "button, a, label, summary, .board[tabindex]";

/** Where the last press was. It is stored because a press can open another page. */
const spot = new Stored("press", { x: 0, y: 0, at: 0 }, () => {}, "sessionStorage");
/** @type {{control?: Element | null, id?: string}} */
let underSpot = {};
/** @type {WeakMap<Element, string>} */
const places = new WeakMap();
/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/**
 * What a control stands for, since drawing may reuse its element for another.
 * @param {Element | null} [control]
 */
export const idOf = (control) => control?.getAttribute("data-id") ?? "";

/** Settles what is new under the last press, and in any `data-live` part, which changes unasked. */
export function guardPresses() {
  for (const control of document.querySelectorAll("[data-live] [data-id]")) {
    const { offsetTop, offsetLeft } = /** @type {HTMLElement} */ (control);
    const place = `${idOf(control)} ${offsetTop} ${offsetLeft}`;
    if (places.get(control) !== place) settle(control, AFTER_CHANGE_MS);
    places.set(control, place);
  }
  const { x, y, at } = spot.value;
  if (Date.now() - at > WATCH_SPOT_MS) return;
  const control = controlAt(x, y);
  if (!control || (control === underSpot.control && idOf(control) === underSpot.id)) return;
  underSpot = { control, id: idOf(control) };
  settle(control, AFTER_PRESS_MS);
}

/**
 * Does a control's work, unless it is disabled or the promise of its last press is still open.
 * @param {Event} event
 * @param {() => unknown} work
 */
export async function press(event, work) {
  const control = /** @type {Element} */ (event.currentTarget);
  if (control.matches("[aria-disabled=true], [aria-busy]")) return;
  const outcome = work();
  if (!(outcome instanceof Promise)) return;
  control.setAttribute("aria-busy", "true");
  await outcome.finally(() => control.removeAttribute("aria-busy"));
}

/** @type {(x: number, y: number) => Element | null | undefined} */
function controlAt(x, y) {
  // The browser's own search would pass over a control that is settling.
  document.body.classList.add("probing");
  const control = document.elementFromPoint(x, y)?.closest(CONTROLS);
  document.body.classList.remove("probing");
  return control;
}

/** @type {(control: Element, ms: number) => void} */
function settle(control, ms) {
  clearTimeout(timers.get(control));
  control.toggleAttribute("data-settling", true);
  const release = () => control.removeAttribute("data-settling");
  timers.set(control, setTimeout(release, ms));
}

/** @param {MouseEvent} event */
function remember({ detail, target, clientX: x, clientY: y }) {
  const control = /** @type {Element} */ (target).closest(CONTROLS);
  // A key's click has no place.
  if (!detail || !control) return;
  spot.update({ x, y, at: Date.now() });
  underSpot = { control, id: idOf(control) };
}

addEventListener("click", remember, { capture: true });
// A dialog opens and closes without a drawing.
addEventListener("click", guardPresses);
for (const scroll of ["wheel", "touchmove"]) {
  addEventListener(scroll, () => spot.value.at && spot.update({ at: 0 }), { passive: true });
}
