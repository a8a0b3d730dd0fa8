// A player's challenges, games and search, on every page: a badge with its list, and a call.
/** @import { Item } from "./items.js" */

import { timeLeftWords } from "../game/time-left.js";
import { termsText } from "../game/words.js";
import { requestInSession } from "../identity/identity.js";
import { faultOf } from "../net/api.js";
import { notifySwitch } from "../settings/settings.js";
import { Stored } from "../storage/stored.js";
import { t } from "../texts/texts.js";
import { deadlineText, pairingOf } from "../tournament/pairing.js";
import { keyed } from "../view/keyed.js";
import { html, nothing } from "../view/lit.js";
import { afterDraw, redraw } from "../view/screen.js";
import { complain, toast } from "../widgets/notices.js";
import { button, dialog, iconButton, openDialog } from "../widgets/widgets.js";
import { alertTo } from "./alerts.js";
import { itemsOf } from "./items.js";
import { onPending, pending, refresh } from "./pending.js";
import {
  isSearching,
  missedSearch,
  opponentNeverCame,
  searchStatus,
  timeToCome,
} from "./search.js";

export { refresh };

/** The calls that were closed. They stay in the badge's list. */
const closed = new Stored("closed", { keys: /** @type {string[]} */ ([]) }, redraw);

let styled = false;
const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet" });
sheet.href = "/css/inbox.css";
sheet.onload = () => {
  styled = true;
  redraw();
};
document.head.append(sheet);

const items = () => itemsOf(pending).filter(({ game }) => location.pathname !== `/g/${game.id}`);

onPending((before) => {
  const known = itemsOf(before).map(({ key }) => key);
  alertTo(itemsOf(pending).filter(({ key }) => !known.includes(key)));
});

/** Whether the list has been shown. Until then, the code of its switch is not fetched. */
let wasOpened = false;

function openList() {
  wasOpened = true;
  afterDraw(() => openDialog("inbox"));
}

export const titleMark = () => (items().length ? `(${items().length}) ` : "");

export function badge() {
  const count = items().length;
  if (!styled || (!count && !isSearching())) return nothing;
  const label = count ? t("inbox.count", { count }) : t("inbox.searching");
  return html`<button type="button" class="quiet square inbox-badge" aria-label=${label}
    title=${label} @click=${openList}>
    ${count ? html`<b>${count}</b>` : html`<span class="spinner"></span>`}
  </button>`;
}

export function view() {
  if (!styled) return nothing;
  const search = searchStatus();
  const list = html`<ul data-live>${items().map((item) => html`<li>${entry(item)}</li>`)}</ul>`;
  const body = html`${search}
    ${items().length ? list : search ? nothing : html`<p class="empty">${t("inbox.empty")}</p>`}
    ${wasOpened ? notifySwitch() : nothing}`;
  return html`${call(search)}${dialog("inbox", t("inbox"), body)}`;
}

const isOnTheClock = () =>
  pending.games.some(
    ({ id, clock, players: { black, white } }) =>
      location.pathname === `/g/${id}` &&
      clock?.initialSeconds &&
      !black?.computer &&
      !white?.computer,
  );

/** @param {unknown} search */
function call(search) {
  // Nobody gets to cover a running clock, so there a challenge waits in the badge.
  const calling = isOnTheClock() ? ["start"] : ["start", "challenge"];
  const urgent = items().find(
    ({ kind, key }) => calling.includes(kind) && !closed.value.keys.includes(key),
  );
  const missed = !urgent && !isOnTheClock() && missedSearch();
  if (missed)
    return html`<aside class="inbox-call card" aria-label=${t("inbox")} data-live>${missed}</aside>`;
  if (!urgent && !(search && opponentNeverCame())) return nothing;
  const close = () => {
    const keys = items().map(({ key }) => key);
    closed.update({
      keys: keys.filter((key) => key === urgent?.key || closed.value.keys.includes(key)),
    });
  };
  return html`<aside class="inbox-call card" aria-label=${t("inbox")} data-live>
    ${urgent ? [entry(urgent), details(urgent), iconButton("close", t("inbox.later"), close)] : html`<p>${t("search.stood-up")}</p>${search}`}
  </aside>`;
}

/**
 * Above a phone's board a challenge's terms do not fit, so there it is answered from the list.
 * @param {Item} item
 */
const details = ({ kind }) =>
  kind === "challenge"
    ? html`<div class="details">${button(t("view"), openList, { kind: "primary" })}</div>`
    : nothing;

/** @param {Item} item */
function entry({ kind, game, text }) {
  const away = game.away ? ` · ${t("inbox.away")}` : "";
  const pairing = kind === "start" && pairingOf(game.id);
  const left =
    kind === "turn" && game.deadline && timeLeftWords(Date.parse(game.deadline) - Date.now());
  const deadline = left ? t("inbox.left", { time: left }) : pairing && deadlineText(pairing);
  const open = html`<a class="button primary" data-id=${game.id} href="/g/${game.id}">${t("inbox.open")}</a>`;
  return html`<p><bdi>${text}</bdi><small class="hint">${deadline ? `${deadline} · ` : timeToCome(game.id)}${termsText(game)}${away}</small></p>
    <div class="row">${keyed(game.id, kind === "challenge" ? answers(game.id) : open)}</div>`;
}

/** @param {string} id */
function answers(id) {
  /** @param {unknown} error */
  const refused = (error) =>
    faultOf(error).code === "game-over" ? toast(t("invite.declined")) : complain(error);
  const accept = () =>
    requestInSession("POST", `/games/${id}/join`).then(() => location.assign(`/g/${id}`), refused);
  const decline = () => requestInSession("POST", `/games/${id}/decline`).then(refresh, complain);
  return [
    button(t("accept"), accept, { kind: "primary", id }),
    button(t("decline"), decline, { id }),
  ];
}
