// A small screen has room for one panel beside the board. A large one shows them all, and no tabs.
import { followCurrentMove } from "../../shared/replay/controls.js";
import { tabBar } from "../../shared/table/table.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, redraw } from "../../shared/view/screen.js";
import { scrollToNewest } from "./chat.js";

/** @typedef {"play" | "moves" | "chat"} Tab */

/** @type {readonly Tab[]} */
const TABS = ["play", "moves", "chat"];

/** @type {Tab} */
let current = "play";
/** @type {Set<Tab>} */
const unread = new Set();

export const currentTab = () => current;

/** @param {Tab} tab */
function openTab(tab) {
  current = tab;
  unread.delete(tab);
  if (tab === "chat") afterDraw(scrollToNewest);
  if (tab === "moves") afterDraw(followCurrentMove);
  redraw();
}

/** @param {Tab} tab */
export function markUnread(tab) {
  if (tab !== current) unread.add(tab);
}

/** Brings the game's panel to the front, unless that would interrupt someone who is typing. */
export function callForAttention() {
  if (document.activeElement?.matches(".chat form input")) markUnread("play");
  else openTab("play");
}

/**
 * A line above the other panels. Unless it has an answer of its own, it leads to the game's.
 * @param {string} text
 */
export const call = (text, answer = () => openTab("play")) =>
  text ? html`<button type="button" class="call" @click=${answer}>${text}</button>` : nothing;

/**
 * @param {Tab} shown
 * @param {() => void} onSwitch
 */
export function tabs(shown, onSwitch) {
  /** @param {Tab} tab */
  const press = (tab) => {
    onSwitch();
    openTab(tab);
  };
  return tabBar(TABS, shown, press, unread);
}
