// What else goes on here: the public games that ended last, and the tournaments to come.
/** @import { Summary } from "../../shared/net/types.js" */
/** @import { Heading } from "../../shared/tournament/types.js" */
import { outcomeText, termsText } from "../../shared/game/words.js";
import { request } from "../../shared/net/api.js";
import { t, timeText } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { Remote } from "../../shared/widgets/remote.js";
import { diagram } from "./diagrams.js";
import { listing } from "./listing.js";

const MOST_TOURNAMENTS = 4;

/** @type {Remote<{games: Summary[]}>} */
const recent = new Remote(() => request("GET", "/recent/games"));
/** @type {Remote<{tournaments: Heading[]}>} */
const listed = new Remote(() => request("GET", "/tournaments"));

export const lookAround = () => Promise.all([recent.load(), listed.load()]);

export const recentGames = () =>
  listing({
    name: "recent",
    games: recent.value?.games,
    badge: ({ result }) => ({ text: result ? outcomeText(result, null) : "" }),
  });

export function comingTournaments() {
  // The server lists the latest date first.
  const coming = (listed.value?.tournaments ?? [])
    .filter(({ status }) => status !== "over")
    .sort((a, b) => startOf(a) - startOf(b))
    .slice(0, MOST_TOURNAMENTS);
  if (!coming.length) return nothing;
  return html`<section class="listing card coming" aria-labelledby="coming-title">
    <h2 id="coming-title">${t("tournaments")}</h2>
    <ul>${coming.map(row)}</ul>
  </section>`;
}

/**
 * One without a time comes after those that have one.
 * @param {Heading} tournament
 */
const startOf = ({ startsAt }) => (startsAt ? Date.parse(startsAt) : Number.MAX_SAFE_INTEGER);

/** @param {Heading} tournament */
function row({ id, name, game, status, startsAt, players }) {
  const begins = startsAt ? timeText(startsAt) : t("start.cup.open");
  const facts = `${termsText(game)} · ${status === "playing" ? t("start.cup.playing") : begins}`;
  const entered = t("start.cup.players", { players });
  return html`<li class="pictured">
    <a href="/t/${id}"><span class="unseen">${name}, ${facts}, ${entered}</span></a>
    ${diagram(game.rule)}
    <span class="names" aria-hidden="true"><bdi>${name}</bdi></span>
    <small aria-hidden="true">${facts}</small>
    <span class="badge" aria-hidden="true">${entered}</span>
  </li>`;
}
