// What surrounds every page: the header, the settings and the notices.
import { nameForm, resetAccount, takeScannedCode, transferForms } from "./account.js";
import { icon } from "./icons.js";
import { dismissForgotten, me } from "./identity.js";
import { html, nothing } from "./lit.js";
import { notices } from "./notices.js";
import { preferences } from "./preferences.js";
import { redraw, show } from "./screen.js";
import { language, loadTexts, t } from "./texts.js";
import { button, checkbox, dialog, openDialog, question, segments } from "./widgets.js";

/** Each language in its own words, so that a lost visitor can find theirs. */
const LANGUAGES = { en: "English", ko: "한국어" };

/**
 * @typedef {object} Page
 * @property {() => string} title
 * @property {() => unknown} main
 * @property {() => unknown} [tools] more buttons for the header
 * @property {() => boolean} [offline] by default, what the browser believes
 */

/** @param {Page} page */
export async function startPage({ title, main, tools, offline = () => !navigator.onLine }) {
  // boot.js has told an old browser so, and that must stay up.
  if (document.querySelector(".outdated")) return;
  await loadTexts();
  show(() => {
    document.title = `${title()} – ${t("brand")}`;
    return html`${header(tools?.(), offline())}${forgotten()}${main()}${settings()}${notices()}`;
  });
  addEventListener("online", redraw);
  addEventListener("offline", redraw);
  addEventListener("hashchange", takeScannedCode);
  takeScannedCode();
  // Without the worker, which needs https, the site only lacks its own offline page.
  navigator.serviceWorker?.register("/worker.js").catch(() => {});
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
    <nav>
      <a href="/check" aria-current=${location.pathname === "/check" ? "page" : nothing}>
        ${t("check.title")}
      </a>
    </nav>
    <div role="status">${offline ? html`<p class="offline">${t("offline")}</p>` : nothing}</div>
    ${tools}
    <button type="button" class="quiet" title=${t("settings")} @click=${() => openDialog("settings")}>
      <bdi class="my-name">${me().name}</bdi>${icon("settings")}
      <span class="unseen">${t("settings")}</span>
    </button>
  </header>`;

function forgotten() {
  const name = me().forgotten;
  if (!name) return nothing;
  return html`<div class="banner" role="alert">
    ${question(t("account.forgotten", { name }), button(t("close"), dismissForgotten))}
  </div>`;
}

function settings() {
  const { theme, sound, confirmTouch } = preferences.value;
  const body = html`
    ${nameForm()}
    ${segments({
      label: t("settings.language"),
      options: /** @type {const} */ (["en", "ko"]),
      value: language() === "ko" ? "ko" : "en",
      text: (tag) => html`<span lang=${tag}>${LANGUAGES[tag]}</span>`,
      onChange: (tag) => preferences.update({ language: tag }),
    })}
    ${segments({
      label: t("settings.theme"),
      options: /** @type {const} */ (["system", "light", "dark"]),
      value: theme,
      text: (option) => t(`theme.${option}`),
      onChange: (option) => preferences.update({ theme: option }),
    })}
    <div>
      ${checkbox(t("settings.sound"), sound, (on) => preferences.update({ sound: on }))}
      ${checkbox(t("settings.confirm"), confirmTouch, (on) => preferences.update({ confirmTouch: on }))}
    </div>
    ${transferForms()}`;
  return dialog("settings", t("settings"), body, resetAccount);
}
