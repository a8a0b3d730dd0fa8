// The page at /players.
/** @import { Player, Rule } from "../../shared/net/types.js" */
/** @import { Ranking } from "../../shared/players/unranked.js" */

import { showPage } from "../../shared/frame/frame.js";
import { RULES } from "../../shared/game/words.js";
import { me, recognised } from "../../shared/identity/identity.js";
import { request } from "../../shared/net/api.js";
import { playerName } from "../../shared/players/players.js";
import { whyUnranked } from "../../shared/players/unranked.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { Remote } from "../../shared/widgets/remote.js";
import { segments } from "../../shared/widgets/widgets.js";

/** @typedef {{rank: number, player: Player, rating: number, games: number}} Place */

const rule = () =>
  RULES.find((each) => each === new URLSearchParams(location.search).get("rule")) ?? RULES[0];

/** @type {Remote<{players: Place[]}>} */
const leaderboard = new Remote(() => request("GET", `/leaderboards/${rule()}`));

/** @type {Remote<{ratings: Partial<Record<Rule, Ranking>>} | null>} */
const mine = new Remote(async () => {
  await recognised;
  const { username } = me();
  return username ? request("GET", `/users/${encodeURIComponent(username)}`) : null;
});

function myRanking() {
  if (!mine.value) return nothing;
  const ranking = mine.value.ratings[rule()];
  return ranking
    ? whyUnranked(t("unranked.me"), ranking)
    : html`<p class="hint">${t("unranked.me.new")}</p>`;
}

const main = () => html`<main class="page narrow">
  <h1>${t("players")}</h1>
  <div class="card stack">
    ${segments(
      {
        label: t("setup.rule"),
        options: RULES,
        value: rule(),
        text: (each) => t(`rule.${each}`),
        onChange: (each) => {
          history.replaceState(null, "", `?rule=${each}`);
          leaderboard.replace();
        },
      },
      "segments wrapping",
    )}
    ${leaderboard.view(({ players }) =>
      players.length ? table(players) : html`<p>${t("leaderboard.empty")}</p>`,
    )}
    ${myRanking()}
    <p class="hint">${t("leaderboard.about")}</p>
  </div>
</main>`;

/** @param {Place[]} places */
const table = (places) => html`<table aria-label=${t(`rule.${rule()}`)}>
  <thead><tr>
    <th scope="col">${t("leaderboard.rank")}</th>
    <th scope="col" class="wide">${t("leaderboard.player")}</th>
    <th scope="col" class="number">${t("leaderboard.rating")}</th>
    <th scope="col" class="number">${t("leaderboard.games")}</th>
  </tr></thead>
  <tbody>${places.map(
    ({ rank, player, rating, games }) => html`<tr class=${player.id === me().id ? "me" : ""}>
      <td>${rank}</td>
      <th scope="row" class="wide">${playerName(player)}</th>
      <td class="number"><b>${Math.round(rating)}</b></td>
      <td class="number">${games}</td>
    </tr>`,
  )}</tbody>
</table>`;

leaderboard.load();
mine.load();
showPage({ title: () => t("players"), main });
