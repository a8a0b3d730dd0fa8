// The page at /tournaments.
/** @import { Heading } from "../../shared/tournament/types.js" */

import { showPage, signInPath } from "../../shared/frame/frame.js";
import { me, recognised, requestInSession } from "../../shared/identity/identity.js";
import { request } from "../../shared/net/api.js";
import { t } from "../../shared/texts/texts.js";
import { factsText, stageText } from "../../shared/tournament/words.js";
import { html, nothing } from "../../shared/view/lit.js";
import { card, pageInAddress, pager } from "../../shared/widgets/cards.js";
import { icon } from "../../shared/widgets/icons.js";
import { Remote } from "../../shared/widgets/remote.js";
import { button, openDialog } from "../../shared/widgets/widgets.js";
import { planDialog } from "./plan.js";

/** @typedef {{tournaments: Heading[], page: number, more: boolean}} Listing */

let myPage = 1;

/** @type {Remote<Listing>} */
const listed = new Remote(() => request("GET", `/tournaments?page=${pageInAddress() || 1}`));
/** @type {Remote<Listing>} */
const mine = new Remote(() => requestInSession("GET", `/players/me/tournaments?page=${myPage}`));

/** @param {number} page */
function turnListed(page) {
  history.replaceState(null, "", `?page=${page}`);
  return listed.load();
}

/** @param {number} page */
function turnMine(page) {
  myPage = page;
  return mine.load();
}

const main = () => html`<main class="page narrow">
  <div class="page-head">
    <h1>${t("tournaments")}</h1>
    ${me().username ? button(t("cup.new"), () => openDialog("plan"), { kind: "primary" }) : html`<a class="button" href=${signInPath()}>${t("cup.new.sign-in")}</a>`}
  </div>
  ${
    me().id && (mine.fault || mine.value?.tournaments.length)
      ? card(
          "mine",
          t("cup.mine"),
          mine.view((page) => list(page, turnMine)),
        )
      : nothing
  }
  ${card(
    "listed",
    t("cup.public"),
    listed.view((page) => list(page, turnListed)),
  )}
  ${planDialog()}
</main>`;

/** @type {(listing: Listing, turnTo: (page: number) => unknown) => unknown} */
function list(listing, turnTo) {
  /** @param {Heading} each */
  const row = (each) => html`<li class="person ${each.status}">
    <span class="initial">${icon("trophy")}</span>
    <div>
      <a href="/t/${each.id}"><bdi>${each.name}</bdi></a>
      <p class="hint">${factsText(each)}</p>
      <p class="hint">${stageText(each)} · ${t("cup.players", { players: each.players })}</p>
    </div>
  </li>`;
  return html`${listing.tournaments.length ? html`<ul class="rows tournaments">${listing.tournaments.map(row)}</ul>` : html`<p class="empty">${t("cup.public.empty")}</p>`}
    ${pager(listing, turnTo)}`;
}

async function load() {
  listed.load();
  await recognised;
  if (me().id && !me().ban) mine.load();
}

load();
addEventListener("pageshow", (event) => event.persisted && load());
showPage({ title: () => t("tournaments"), main });
