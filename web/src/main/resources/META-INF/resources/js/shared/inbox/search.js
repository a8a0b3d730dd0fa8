// Quick match. A search has an id, so its start and its cancellation can be sent until they are
// answered, in any order. What is shown is the server's search, whichever tab or device began it.
/** @import { Fault, Terms } from "../net/types.js" */

import { termsText } from "../game/words.js";
import { me, requestAsMe, requestInSession } from "../identity/identity.js";
import { faultOf, isTemporary } from "../net/api.js";
import { newRef } from "../socket/socket.js";
import { Stored } from "../storage/stored.js";
import { explain, t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { redraw } from "../view/screen.js";
import { toast } from "../widgets/notices.js";
import { button, waiting } from "../widgets/widgets.js";
import { onPending, pending, refresh, showSearch } from "./pending.js";

const RETRY_MS = 1000;
const TICK_MS = 1000;

/** The searches whose cancellation has not been confirmed. Any tab carries on with them. */
const cancelled = new Stored("cancelled", { ids: /** @type {string[]} */ ([]) }, redraw);
/** The search that this tab began, and the last game that it has led to. */
const own = new Stored("search", { id: "", entered: "" }, redraw, "sessionStorage");

/** @type {{id: string, settings: Terms} | null} until the server has answered */
let starting = null;
/** @type {Fault | null} */
let trouble = null;
let cancelling = false;
/** When the game that was found stops waiting for this player, on performance.now(); else 0. */
let arriveBy = 0;
let ticker = 0;

const pause = () => new Promise((wake) => setTimeout(wake, RETRY_MS));

/** The search that is going on, or being started. */
function current() {
  const { status, id, settings } = pending.search;
  return starting ?? (status === "waiting" && id && settings ? { id, settings } : null);
}

export const isSearching = () => current() !== null;

/** Whether a game comes from a search that is being cancelled, and so is about to be called off. */
export const isUnwanted = (/** @type {string} */ gameId) =>
  pending.search.gameId === gameId && cancelled.value.ids.includes(pending.search.id ?? "");

/** Whether this is the page of a game that the opponent never came to. */
export const opponentNeverCame = () =>
  location.pathname === `/g/${own.value.entered}` &&
  own.value.id === pending.search.id &&
  own.value.entered !== pending.search.gameId;

/**
 * @param {Terms} settings
 * @param {string} [opponentId] whose search to take up
 */
export async function startSearch(settings, opponentId) {
  const going = current();
  const wanted = going && !cancelled.value.ids.includes(going.id);
  if (wanted && !opponentId && termsText(going.settings) === termsText(settings)) return;
  // Its request may still be on the way, and must not replace the new search when it arrives.
  if (starting) cancelSearch();
  const search = { id: newRef(), settings };
  starting = search;
  trouble = null;
  own.update({ id: search.id });
  while (starting === search && !(await send(search, opponentId))) await pause();
}

/**
 * @param {{id: string, settings: Terms}} search
 * @param {string} [opponentId]
 * @returns {Promise<boolean>} whether the server has answered, with a yes or a no
 */
async function send(search, opponentId) {
  const body = { ...search.settings, id: search.id, opponentId };
  const answer = await requestAsMe("POST", "/quick-match", { body }).catch(faultOf);
  if (starting !== search) return true;
  trouble = answer.code && isTemporary(answer) ? answer : null;
  if (!trouble) starting = null;
  if (!trouble && answer.code) toast(explain(answer));
  if (!answer.code) showSearch(answer);
  if (!trouble) refresh();
  redraw();
  return !trouble;
}

function cancelSearch() {
  const search = current();
  starting = null;
  if (search) cancel(search.id);
}

/** @param {string} id */
function cancel(id) {
  cancelled.update({ ids: [...new Set([...cancelled.value.ids, id])] });
  sendCancellations();
}

async function sendCancellations() {
  if (cancelling) return;
  cancelling = true;
  while (cancelled.value.ids.length) {
    const [id] = cancelled.value.ids;
    const path = `/quick-match?id=${id}`;
    // Without a player there can be no search.
    const answer = me().id ? await requestInSession("DELETE", path).catch(faultOf) : {};
    trouble = answer.code && isTemporary(answer) ? answer : null;
    redraw();
    await (trouble ? pause() : refresh());
    if (!trouble) cancelled.update({ ids: cancelled.value.ids.filter((other) => other !== id) });
  }
  cancelling = false;
}

/** What the search is for and how it stands, or null if there is none. */
export function searchStatus() {
  const search = current();
  const wanted = search && !cancelled.value.ids.includes(search.id);
  if (!wanted && cancelled.value.ids.every((id) => id === missedId())) return null;
  const state = t(wanted ? "search.waiting" : "search.cancelling");
  return html`<div class="search">
    <div role="status">
      ${waiting(state)}
      <p class="hint">${trouble ? explain(trouble) : search && termsText(search.settings)}</p>
      ${wanted && search.settings.clock?.daysPerMove ? html`<p class="hint">${t("search.slow")}</p>` : nothing}
    </div>
    ${button(t("cancel"), cancelSearch, { disabled: !wanted })}
  </div>`;
}

const missedId = () => (pending.search.missed ? pending.search.id : null);

/** The word that a search has ended because its game was missed, or null. */
export function missedSearch() {
  const id = missedId();
  const { settings } = pending.search;
  if (!id || !settings || starting || cancelled.value.ids.includes(id)) return null;
  return html`<p role="alert">${t("search.missed")}<small class="hint">${termsText(settings)}</small></p>
    <div class="row">
      ${button(t("search.again"), () => startSearch(settings), { kind: "primary" })}
      ${button(t("close"), () => cancel(id))}
    </div>`;
}

/**
 * How much longer a game that the search has found waits for this player.
 * @param {string} gameId
 */
export function timeToCome(gameId) {
  if (!arriveBy || gameId !== pending.search.gameId) return nothing;
  const seconds = Math.max(0, Math.ceil((arriveBy - performance.now()) / 1000));
  return html`<b role="timer">${t("search.come", { seconds })}</b> · `;
}

function countDown() {
  const { arriveInMs } = pending.search;
  arriveBy = arriveInMs === null ? 0 : performance.now() + arriveInMs;
  clearInterval(ticker);
  if (!arriveBy) return;
  ticker = setInterval(() => {
    if (performance.now() > arriveBy) clearInterval(ticker);
    redraw();
  }, TICK_MS);
}

/** Whoever is sitting and waiting goes straight to their game. Anyone else is called to it. */
function enterGame() {
  const { id, gameId } = pending.search;
  if (!gameId || id !== own.value.id || gameId === own.value.entered || isUnwanted(gameId)) return;
  if (!pending.games.some((game) => game.id === gameId)) return;
  const there = location.pathname === `/g/${gameId}`;
  if (!there && (document.hidden || !(location.pathname === "/" || opponentNeverCame()))) return;
  own.update({ entered: gameId });
  if (!there) location.assign(`/g/${gameId}`);
}

onPending(countDown);
onPending(enterGame);
document.addEventListener("visibilitychange", enterGame);
sendCancellations();
