// What surrounds every page: the header, the settings and the notices.

import { dismissForgotten, dismissRenamed, me } from "../identity/identity.js";
import { openSettings, settings, takeScannedCode } from "../settings/settings.js";
import { addTexts, explain, language, loadTexts, t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { overlay, redraw, show } from "../view/screen.js";
import { icon } from "../widgets/icons.js";
import { notices } from "../widgets/notices.js";
import { button, iconButton, question } from "../widgets/widgets.js";
import { navigation } from "./navigation.js";

/** @type {typeof import("../inbox/inbox.js") | null} fetched when there is first news for it */
let inbox = null;

addEventListener("news", async (event) => {
  const { type, gameId } = /** @type {CustomEvent} */ (event).detail;
  const inSight = location.pathname === `/g/${gameId}` && !document.hidden;
  if (!inbox && (type === "ready" || inSight)) return;
  // Offline it stays away, and the feed says everything again when it is back.
  await Promise.all([import("../inbox/inbox.js"), addTexts("inbox")]).then(([loaded]) => {
    inbox = loaded;
    inbox.refresh();
  }, redraw);
});

async function followFeed() {
  if (!me().id) return addEventListener("session", followFeed, { once: true });
  const loaded = await import("../socket/socket.js").catch(() => null);
  if (loaded)
    new loaded.ReconnectingSocket("/ws/me", { feed: true, onMessage: redraw, onStatus: redraw });
}

/** The account page, which afterwards leads back to this one. */
export const signInPath = () =>
  `/account?next=${encodeURIComponent(location.pathname + location.search + location.hash)}`;

/**
 * @typedef {object} Page
 * @property {() => string} title
 * @property {() => unknown} main
 * @property {() => unknown} [tools] more buttons for the header
 * @property {import("../socket/socket.js").ReconnectingSocket} [socket] the page's own, which carries the player's feed too
 */

/** @param {Page} page */
export async function showPage({ title, main, tools, socket }) {
  // boot.js has told an old browser so, and that must stay up.
  if (document.querySelector(".outdated")) return;
  const offline = () => (socket ? socket.status === "lost" : !navigator.onLine);
  await loadTexts();
  show(() => {
    document.title = `${inbox?.titleMark() ?? ""}${title()} – ${t("brand")}`;
    return html`${header(tools?.(), offline())}${inbox?.view()}${banner()}${main()}${settings()}${overlay.view()}${notices()}`;
  });
  addEventListener("online", redraw);
  addEventListener("offline", redraw);
  addEventListener("hashchange", takeScannedCode);
  takeScannedCode();
  if (!socket) followFeed();
  // Without the worker, which needs https, the site only lacks its own offline page.
  const keep = () =>
    navigator.serviceWorker?.register(`/worker.js?language=${language()}`).catch(() => {});
  addEventListener("preferences", keep);
  keep();
}

/**
 * A page with nothing to show but a reason.
 * @param {string} title
 * @param {string} text
 */
export const deadEnd = (title, text) => html`
  <main class="dead-end">
    <img src="/icons/icon.svg" alt="" width="88" height="88" />
    <h1>${title}</h1>
    <p>${text}</p>
    <a class="button primary" href="/">${t("missing.home")}</a>
  </main>`;

/**
 * @param {unknown} tools
 * @param {boolean} offline
 */
const header = (tools, offline) => html`
  <header class="top">
    <a class="brand" href="/"><img src="/icons/icon.svg" alt="" /><span>${t("brand")}</span></a>
    ${navigation()}
    <div role="status">${offline ? html`<p class="offline">${t("offline")}</p>` : nothing}</div>
    ${inbox?.badge()}${tools}
    ${whoIAm()}
    ${iconButton("settings", t("settings"), openSettings)}
  </header>`;

function whoIAm() {
  const { name, username } = me();
  const label = username ? t("account") : t("sign-in");
  const here = location.pathname === "/account";
  return html`<a class="me" href=${username || here ? "/account" : signInPath()}
    aria-label="${name} ${label}" aria-current=${here ? "page" : nothing}>
    ${username ? html`<b class="initial">${[...username][0]}</b>` : icon("person")}
    <bdi class="my-name">${name}</bdi>${username ? nothing : html`<span>${label}</span>`}
  </a>`;
}

function banner() {
  const { ban, forgotten: name, wasAccount } = me();
  if (!ban && !name) return me().renamed ? renamedBanner() : nothing;
  /** @type {(href: string, label: string) => unknown} */
  const link = (href, label) =>
    location.pathname === "/account" ? nothing : html`<a class="button" href=${href}>${label}</a>`;
  const notice = ban
    ? question(explain(ban), link("/account", t("account.mine")))
    : question(
        t(wasAccount ? "account.ended" : "account.forgotten", { name }),
        wasAccount ? link(`${signInPath()}#sign-in`, t("sign-in")) : nothing,
        button(t("close"), dismissForgotten),
      );
  return html`<div class="banner" role="alert">${notice}</div>`;
}

function renamedBanner() {
  const { name, username } = me();
  const text = t(username ? "account.renamed" : "account.renamed.guest", { name });
  return html`<div class="banner" role="alert">${question(text, button(t("close"), dismissRenamed))}</div>`;
}
