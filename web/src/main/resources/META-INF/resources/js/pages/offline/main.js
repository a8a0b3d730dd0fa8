// The service worker shows this page at the address that was asked for, so a reload leads back to it.
import { showPage } from "../../shared/frame/frame.js";
import { t } from "../../shared/texts/texts.js";
import { html } from "../../shared/view/lit.js";

const RETRY_MS = 5000;

const main = () => html`
  <main class="dead-end">
    <img src="/icons/icon.svg" alt="" width="88" height="88" />
    <h1>${t("offline.title")}</h1>
    <p>${t("offline.waiting")}</p>
    <p>${t("offline.meanwhile")}</p>
    <div class="row">
      <a class="button primary" href="/play">${t("offline.play")}</a>
      <a class="button" href="/learn">${t("offline.learn")}</a>
      <a class="button" href="/puzzles">${t("puzzles")}</a>
      <a class="button" href="/analysis">${t("analysis")}</a>
    </div>
  </main>`;

const retry = () =>
  fetch("/", { method: "HEAD", cache: "no-store" }).then(
    ({ ok }) => ok && location.pathname !== "/offline.html" && location.reload(),
    () => {},
  );
addEventListener("online", retry);
setInterval(retry, RETRY_MS);

showPage({ title: () => t("offline.title"), main });
