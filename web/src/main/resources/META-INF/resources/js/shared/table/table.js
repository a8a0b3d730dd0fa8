// What stands around the board of a game, whether it is played on the server or on this device.
/** @import { Board } from "../board/board.js" */
/** @import { Position } from "../board/drawing.js" */
/** @import { Color } from "../net/types.js" */
import { confirmation, typedMove } from "../board/entry.js";
import { preferences } from "../settings/preferences.js";
import { t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { chip, iconButton } from "../widgets/widgets.js";

/**
 * @param {{color: Color, shownAs?: Color | "random", side: "near" | "far", onMove: boolean,
 *   name: unknown, details: unknown, clock: unknown}} seat
 */
export const seatView = ({ color, shownAs = color, side, onMove, name, details, clock }) =>
  html`<section class="seat ${side} ${onMove ? "on-move" : ""}" aria-label=${t(`color.${color}`)}>
    ${chip(shownAs)}
    <div class="who"><div class="nameplate">${name}</div>${details}</div>
    ${clock}
  </section>`;

/**
 * Time is low in the last sixth of it, but for no less than 10 seconds and no more than 30.
 * @param {{initialSeconds: number}} clock
 */
export const lowMs = ({ initialSeconds }) => Math.min(Math.max(initialSeconds / 6, 10), 30) * 1000;

/**
 * @param {number} ms
 * @param {boolean} withTenths
 */
export function clockFace(ms, withTenths) {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (/** @type {number} */ value) => String(value % 60).padStart(2, "0");
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${head}:${padded(seconds)}${withTenths ? `.${Math.floor(ms / 100) % 10}` : ""}`;
}

/** @param {{low: boolean, text: string}} reading */
export const clockView = ({ low, text }) =>
  html`<span class="clock ${low ? "low" : ""}" role="timer">${text}</span>`;

/**
 * Where the game stands, and what I can do about it.
 * @param {Board} board
 * @param {Position} position
 * @param {{mood: "" | "my-turn" | "ended" | "ended won", headline: unknown, remark: unknown,
 *   actions: unknown, playing: boolean}} status
 */
export const statusPanel = (board, position, { mood, headline, remark, actions, playing }) =>
  html`<section class="play ${mood}" aria-labelledby="headline">
    <div class="status">
      <h2 id="headline">${headline}</h2>
      <p class=${board.note ? "warning" : ""}>${board.note ?? remark}</p>
    </div>
    <div class="actions"><div data-live>${actions}</div>${confirmation(board, position)}</div>
    ${playing ? typedMove(board, position) : nothing}
  </section>`;

/**
 * @template {"play" | "moves" | "chat"} Tab
 * @param {readonly Tab[]} tabs
 * @param {Tab} shown
 * @param {(tab: Tab) => void} onPress
 * @param {Set<Tab>} [unread]
 */
export function tabBar(tabs, shown, onPress, unread) {
  const dot = html`<span class="unread" role="img" aria-label=${t("tab.new")}></span>`;
  /** @param {Tab} tab */
  const tabButton = (tab) =>
    html`<button type="button" aria-pressed=${tab === shown} @click=${() => onPress(tab)}>
      ${t(`tab.${tab}`)}${unread?.has(tab) ? dot : nothing}
    </button>`;
  return html`<div class="tabs" role="group" aria-label=${t("tabs")}>${tabs.map(tabButton)}</div>`;
}

export function soundSwitch() {
  const { sound } = preferences.value;
  const toggle = () => preferences.update({ sound: !sound });
  return iconButton(sound ? "sound" : "muted", t(sound ? "sound.off" : "sound.on"), toggle);
}
