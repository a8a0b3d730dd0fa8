// The page at /@/{username}.
/** @import { Player, Summary } from "../../shared/net/types.js" */

import { stonePaints } from "../../shared/board/drawing.js";
import { deadEnd, showPage } from "../../shared/frame/frame.js";
import { outcomeText } from "../../shared/game/words.js";
import { me } from "../../shared/identity/identity.js";
import { request } from "../../shared/net/api.js";
import { gameRows } from "../../shared/players/game-rows.js";
import { blockOrReport, tag } from "../../shared/players/players.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, focusOn } from "../../shared/view/screen.js";
import { initial, pageInAddress, pager } from "../../shared/widgets/cards.js";
import { Remote } from "../../shared/widgets/remote.js";
import { button } from "../../shared/widgets/widgets.js";

import { againstMe, againstMeCard } from "./against-me.js";
import { openingsCard } from "./openings.js";

import { ratingsCard } from "./ratings.js";

/** @typedef {Player & {ratings: Parameters<typeof ratingsCard>[0]}} User */

const route = `/users/${location.pathname.split("/")[2]}`;

/** @type {Remote<User>} */
const user = new Remote(() => request("GET", route));
/** @type {Remote<{games: Summary[], page: number, more: boolean}>} */
const games = new Remote(() => request("GET", `${route}/games?page=${pageInAddress() || 1}`));

const isMissing = () => user.fault?.code === "not-found";
const title = () => (isMissing() ? t("profile.missing") : (user.value?.name ?? t("profile")));

function main() {
  if (isMissing()) return deadEnd(title(), t("profile.missing.text"));
  return html`<main class="page">
    <div class="page-head">
      ${user.value ? initial(user.value.name) : nothing}
      <h1><bdi>${title()}</bdi>${user.value?.bot ? tag(t("player.bot")) : nothing}</h1>
      ${user.value ? action(user.value) : nothing}
    </div>
    ${user.view((shown) => html`<div class="columns"><div class="stack">${againstMeCard(shown)}${ratingsCard(shown.ratings)}${shown.id === me().id ? openingsCard() : nothing}</div>${gamesCard(shown)}</div>`)}
    ${stonePaints}
  </main>`;
}

/** @param {User} shown */
const action = (shown) =>
  shown.id === me().id
    ? html`<a class="button" href="/account">${t("account")}</a>`
    : html`<div class="row">
      <a class="button primary" href="/?opponent=${encodeURIComponent(shown.name)}">${t("profile.challenge")}</a>
      ${button(t("profile.safety"), () => blockOrReport(shown))}
    </div>`;

/** @param {User} shown */
function gamesCard({ id }) {
  /** @param {Summary} game */
  const badge = ({ result, players, turn }) => {
    if (!result) return { text: t(turn ? "games.playing" : "status.invited") };
    const won = result.winner && players[result.winner]?.id === id;
    return {
      text: result.winner ? t(won ? "games.won" : "games.lost") : outcomeText(result, null),
    };
  };
  return html`<section class="listing card" tabindex="-1" aria-labelledby="games-title">
    <h2 id="games-title">${t("games")}</h2>
    ${games.view((shown) => [
      shown.games.length
        ? gameRows(shown.games, badge, { dated: true, boards: true })
        : html`<p class="empty">${t("games.empty")}</p>`,
      pager(shown, turnTo),
    ])}
  </section>`;
}

/** @param {number} page */
async function turnTo(page) {
  history.replaceState(null, "", `?page=${page}`);
  await games.load();
  afterDraw(() => focusOn(".listing li a"));
}

user.load();
games.load();
againstMe.load();
showPage({ title, main });
