// What the site tells the visitor in passing: toasts for everyone, and speech for screen readers.
import { faultOf } from "../net/api.js";
import { explain } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { redraw } from "../view/screen.js";

const TOAST_MS = 6000;
/** Long enough for a screen reader to have queued the line. */
const SPEECH_MS = 10_000;

let toastText = "";
let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  toastText = text;
  announce(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(dismissToast, TOAST_MS);
  redraw();
}

export function dismissToast() {
  toastText = "";
  redraw();
}

/**
 * Shows why a request failed.
 * @param {unknown} error
 */
export const complain = (error) => toast(explain(faultOf(error)));

/**
 * Says a line to screen readers. Each is a new element, so that a repeated line is heard again.
 * @param {string} text
 */
export function announce(text) {
  const line = document.createElement("p");
  line.textContent = text;
  document.getElementById("speech")?.append(line);
  setTimeout(() => line.remove(), SPEECH_MS);
}

export const notices = () => html`
  <div id="speech" class="unseen" aria-live="polite"></div>
  ${toastText ? html`<p class="toast" aria-hidden="true">${toastText}</p>` : nothing}`;
