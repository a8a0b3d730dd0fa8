/** @import { Fault, Summary } from "../site/types.js" */
import { faultOf } from "../site/api.js";
import { me, refreshName, requestAsMe } from "../site/identity.js";
import { html, nothing } from "../site/lit.js";
import { redraw } from "../site/screen.js";
import { explain, t } from "../site/texts.js";
import { iconButton } from "../site/widgets.js";
import { mySeat, outcomeText } from "../site/words.js";
import { listing } from "./listing.js";

/** Often enough to notice a move in a game that is played over days. */
const REFRESH_EVERY_MS = 15_000;

/** @type {{games: Summary[], page: number, more: boolean} | null} */
let shown = null;
/** @type {Fault | null} */
let trouble = null;
let wantedPage = 1;

export function followMyGames() {
  const refresh = () => document.hidden || load(wantedPage);
  setInterval(refresh, REFRESH_EVERY_MS);
  document.addEventListener("visibilitychange", refresh);
  addEventListener("online", refresh);
  addEventListener("identity", () => load(1));
  load(1);
  if (me().token) refreshName().catch(faultOf);
}

export const myGames = () =>
  listing({
    name: "mine",
    games: me().token ? (shown?.games ?? null) : [],
    trouble: trouble ? explain(trouble) : "",
    badge,
    footer: shown && (shown.more || shown.page > 1) ? pager(shown) : nothing,
  });

/** @param {Summary} game */
function badge(game) {
  const seat = mySeat(game);
  if (seat && game.turn === seat)
    return html`<span class="badge urgent">${t("status.mine")}</span>`;
  const open = t(game.turn ? "status.theirs" : "list.waiting");
  return html`<span class="badge">${game.result ? outcomeText(game.result, seat) : open}</span>`;
}

/** @param {{page: number, more: boolean}} shown */
const pager = ({ page, more }) => html`<div class="pager">
  ${iconButton("back", t("list.previous"), () => load(page - 1), page === 1)}
  <span role="status">${t("list.page", { page })}</span>
  ${iconButton("forward", t("list.next"), () => load(page + 1), !more)}
</div>`;

/** @param {number} page */
async function load(page) {
  if (!me().token) return;
  wantedPage = page;
  try {
    const answer = await requestAsMe("GET", `/players/me/games?page=${page}`);
    if (page === wantedPage) shown = answer;
    trouble = null;
  } catch (error) {
    trouble = faultOf(error);
  }
  redraw();
}
