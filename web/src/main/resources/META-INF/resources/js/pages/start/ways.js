// The ways to start a game, and what works in their place without the server.
/** @import { IconName } from "../../shared/widgets/icons.js" */
import { termsText } from "../../shared/game/words.js";
import { requestAsMe } from "../../shared/identity/identity.js";
import { pending } from "../../shared/inbox/pending.js";
import { searchStatus, startSearch } from "../../shared/inbox/search.js";
import { notifySwitch } from "../../shared/settings/settings.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, redraw } from "../../shared/view/screen.js";
import { icon } from "../../shared/widgets/icons.js";
import { complain } from "../../shared/widgets/notices.js";
import { button, openDialog } from "../../shared/widgets/widgets.js";
import { diagram } from "./diagrams.js";
import { online } from "./lobby.js";
import { setup, terms } from "./setup.js";

/** Set from the press until the game's page opens, so that a second press makes no second game. */
export let creating = false;

// The Back button can bring this page back just as it was left.
addEventListener("pageshow", () => {
  creating = false;
  redraw();
});

/** @param {{computer?: number, rated?: false, clock?: null}} opponent */
async function createGame(opponent) {
  if (creating) return;
  const { color, listed, passes } = setup.value;
  creating = true;
  redraw();
  try {
    const body = { ...terms(), color, listed, passes, ...opponent };
    location.assign(`/g/${(await requestAsMe("POST", "/games", { body })).id}`);
  } catch (error) {
    creating = false;
    complain(error);
  }
}

/** @param {boolean} untimed */
const playComputer = (untimed) =>
  createGame({ computer: setup.value.level, rated: false, ...(untimed && { clock: null }) });

/** On a phone the search's card starts below the screen. */
async function quickMatch() {
  await startSearch(terms());
  afterDraw(() => document.querySelector(".searching")?.scrollIntoView({ block: "nearest" }));
}

/** @type {(name: IconName, label: string, hint: string, onPress: () => void) => unknown} */
const way = (name, label, hint, onPress) => html`
  <button type="button" class="way ${name === "friend" ? "primary" : ""}" aria-disabled=${creating}
    @click=${onPress}>
    ${icon(name)}<b>${label}</b><small>${hint}</small>
  </button>`;

/**
 * The game against the computer has no clock, since the call to the real one may come at any time.
 * @param {boolean} connected a search can be cancelled without a connection, too
 */
function searchCard(connected) {
  const status = searchStatus();
  if (!status) return nothing;
  const meanwhile = html`${button(t("search.meanwhile"), () => playComputer(true), { kind: "primary", disabled: creating })}
    <p class="hint">${t("search.hint")}</p>`;
  return html`<div class="searching card" data-live>
    ${status}${connected && pending.search.status === "waiting" ? meanwhile : nothing}${notifySwitch()}
  </div>`;
}

export function ways() {
  const { rule, level, listed, clock } = setup.value;
  const unrated = terms().rated ? ` · ${t("start.unrated")}` : "";
  const levelText = t("start.computer.hint", { level, name: t(`level.${level}`) }) + unrated;
  const { people } = online;
  const quickText = people > 1 ? t("list.online", { people }) : t("start.quick.hint");
  return html`
    <div class="ways">
      ${way("friend", t("start.friend"), t(listed ? "start.friend.listed" : "start.friend.hint"), () => createGame({}))}
      ${way("quick", t("start.quick"), quickText, quickMatch)}
      ${way("computer", t("start.computer"), levelText, () => playComputer(!!clock?.daysPerMove))}
    </div>
    ${searchCard(true)}
    <button type="button" class="terms" @click=${() => openDialog("setup")}>
      ${diagram(rule)}<b>${termsText(terms())}</b><small>${t(`rule.${rule}.about`)}</small>
      <span class="change">${t("setup.change")}</span>
    </button>
    <div class="by-name">
      ${button(t("challenge.title"), () => openDialog("challenge"), { kind: "quiet" })}
      <a class="button quiet" href="/play">${t("start.device")}</a>
    </div>`;
}

/** @type {(href: string, name: IconName, label: string, hint: string) => unknown} */
const place = (href, name, label, hint) =>
  html`<a class="button way ${href === "/play" ? "primary" : ""}" href=${href}>${icon(name)}<b>${label}</b><small>${hint}</small></a>`;

export const offlineWays = () => html`
  <h2 class="without-signal">${t("start.offline")}</h2>
  <div class="ways">
    ${place("/play", "computer", t("start.device"), t("start.device.hint"))}
    ${place("/puzzles", "bulb", t("puzzles"), t("start.puzzles.hint"))}
    ${place("/analysis", "branch", t("analysis"), t("start.analysis.hint"))}
  </div>
  ${searchCard(false)}`;
