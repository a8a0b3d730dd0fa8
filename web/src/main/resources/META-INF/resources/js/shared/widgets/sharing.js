import { faultOf, request } from "../net/api.js";
import { t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { redraw } from "../view/screen.js";
import { icon } from "./icons.js";
import { announce, toast } from "./notices.js";

const COPIED_MS = 2000;
/** A browser may still be reading the file when the click returns. */
const KEEP_FILE_MS = 60_000;

let copied = "";
/** @type {{text: string, code: {size: number, path: string} | null}} */
let qr = { text: "", code: null };

/**
 * @param {string} label
 * @param {string} text
 */
export const copyButton = (label, text, kind = "") =>
  html`<button type="button" class=${kind} @click=${() => copy(text)}>
    ${icon(copied === text ? "check" : "copy")}${copied === text ? t("copied") : label}
  </button>`;

/**
 * Opens the phone's share sheet, which browsers offer only over https.
 * @param {string} url
 */
export function shareButton(url) {
  if (!("share" in navigator)) return nothing;
  // Closing the sheet rejects the promise, and is no failure.
  const share = () => navigator.share({ title: t("invite.share"), url }).catch(() => {});
  return html`<button type="button" @click=${share}>${icon("share")}${t("share")}</button>`;
}

/** @type {(file: Blob, name: string) => void} */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** @param {string} text */
export function qrCode(text) {
  if (qr.text !== text) fetchQr(text);
  if (!qr.code) return html`<div class="qr"></div>`;
  const { size, path } = qr.code;
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${t("qr")}>
    <path d=${path} />
  </svg>`;
}

/** @param {string} text */
async function fetchQr(text) {
  const wanted = { text, code: null };
  qr = wanted;
  try {
    wanted.code = await request("POST", "/qr", { body: { text } });
    redraw();
  } catch (error) {
    // The link stands beside the code, so nothing is lost without it.
    faultOf(error);
  }
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyWithoutClipboard(text)) return toast(t("copy.failed"));
  }
  copied = text;
  announce(t("copied"));
  redraw();
  setTimeout(() => {
    if (copied === text) copied = "";
    redraw();
  }, COPIED_MS);
}

/**
 * Over plain http, as on a home network, there is no clipboard API; the old command still works.
 * @param {string} text
 */
function copyWithoutClipboard(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const done = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return done;
}
