// The page at /privacy.

import { showPage } from "../../shared/frame/frame.js";
import { request } from "../../shared/net/api.js";
import { language, t } from "../../shared/texts/texts.js";
import { html } from "../../shared/view/lit.js";
import { card } from "../../shared/widgets/cards.js";
import { Remote } from "../../shared/widgets/remote.js";

/** @typedef {{contact: string | null, chatDays: number | null, addressDays: number | null}} Site */

/** @type {Remote<Site>} */
const site = new Remote(() => request("GET", "/site"));

const main = () => html`<main class="page narrow">
  <h1>${t("privacy")}</h1>
  ${card("kept", t("privacy.kept"), html`<p>${t("privacy.kept.text")}</p>${site.view(periods)}<p>${t("privacy.push")}</p><p>${t("privacy.tidy")}</p>`)}
  ${card("public", t("privacy.public"), html`<p>${t("privacy.public.text")}</p>`)}
  ${card("cookie", t("privacy.cookie"), html`<p>${t("privacy.cookie.text")}</p>`)}
  ${card(
    "rights",
    t("privacy.rights"),
    html`<p>${t("privacy.rights.text")}</p><p>${t("privacy.rights.kept")}</p>
      <a href="/account">${t("account")}</a>`,
  )}
  ${site.value ? card("contact", t("privacy.contact"), contact(site.value)) : ""}
</main>`;

/** @param {number} days */
const period = (days) => ({
  period: days.toLocaleString(language(), { style: "unit", unit: "day", unitDisplay: "long" }),
});

/** @param {Site} site */
const periods = ({ chatDays, addressDays }) => html`
  <p>${chatDays === null ? t("privacy.chat.kept") : t("privacy.chat.days", period(chatDays))}
    ${t("privacy.reports")}</p>
  <p>${addressDays === null ? t("privacy.address.none") : t("privacy.address.days", period(addressDays))}</p>`;

/** @param {Site} site */
function contact({ contact }) {
  if (!contact) return html`<p>${t("privacy.contact.none")}</p>`;
  if (/^https?:\/\/\S+$/.test(contact)) return html`<a href=${contact}>${contact}</a>`;
  if (/^[^\s@:]+@[^\s@]+$/.test(contact)) return html`<a href="mailto:${contact}">${contact}</a>`;
  return html`<p>${contact}</p>`;
}

site.load();
showPage({ title: () => t("privacy"), main });
