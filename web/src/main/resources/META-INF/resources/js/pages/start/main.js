// The page at /.
/** @import { IconName } from "../../shared/widgets/icons.js" */
import { stonePaints } from "../../shared/board/drawing.js";
import { showPage } from "../../shared/frame/frame.js";
import { termsText } from "../../shared/game/words.js";
import { requestAsMe } from "../../shared/identity/identity.js";
import { searchStatus, startSearch } from "../../shared/inbox/search.js";
import { notifySwitch } from "../../shared/settings/settings.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { icon } from "../../shared/widgets/icons.js";
import { complain } from "../../shared/widgets/notices.js";
import { button, openDialog } from "../../shared/widgets/widgets.js";
import { challengeDialog } from "./challenge.js";
import { diagram, emblem } from "./diagrams.js";
import { lobbyLists, socket } from "./lobby.js";
import { followMyGames, myGames } from "./my-games.js";
import { setup, setupDialog, terms } from "./setup.js";

/** Set from the press until the game's page opens, so that a second press makes no second game. */
let creating = false;

/** @param {{computer?: number, rated?: false}} opponent */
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

/** @type {(name: IconName, label: string, hint: string, onPress: () => void) => unknown} */
const way = (name, label, hint, onPress) => html`
  <button type="button" class="way ${name === "friend" ? "primary" : ""}" aria-disabled=${creating}
    @click=${onPress}>
    ${icon(name)}<b>${label}</b><small>${hint}</small>
  </button>`;

function searchCard() {
  const status = searchStatus();
  if (!status) return nothing;
  return html`<div class="searching card" data-live>
    ${status}<p class="hint">${t("search.hint")}</p>${notifySwitch()}
  </div>`;
}

function main() {
  const { rule, level, listed } = setup.value;
  const unrated = terms().rated ? ` · ${t("start.unrated")}` : "";
  const levelText = t("start.computer.hint", { level, name: t(`level.${level}`) }) + unrated;
  return html`<main class="start">
    <section class="welcome">
      <h1>${t("start.title")}</h1>
      <p>${t("start.text")}</p>
      <div class="ways">
        ${way("friend", t("start.friend"), t(listed ? "start.friend.listed" : "start.friend.hint"), () => createGame({}))}
        ${way("quick", t("start.quick"), t("start.quick.hint"), () => startSearch(terms()))}
        ${way("computer", t("start.computer"), levelText, () => createGame({ computer: level, rated: false }))}
      </div>
      ${searchCard()}
      <button type="button" class="terms" @click=${() => openDialog("setup")}>
        ${diagram(rule)}<b>${termsText(terms())}</b><small>${t(`rule.${rule}.about`)}</small>
        <span class="change">${t("setup.change")}</span>
      </button>
      <div class="by-name">${button(t("challenge.title"), () => openDialog("challenge"), { kind: "quiet" })}
        <a class="button quiet" href="/tournaments">${t("tournaments")}</a></div>
      ${emblem()}
    </section>
    ${myGames()}${lobbyLists()}${setupDialog()}${challengeDialog()}${stonePaints}
  </main>
  <footer><a href="/privacy">${t("privacy")}</a><a href="/q/swagger-ui">${t("start.api")}</a></footer>`;
}

// The Back button can bring this page back just as it was left.
addEventListener("pageshow", () => {
  creating = false;
  redraw();
});

followMyGames();
showPage({ title: () => t("start.tab"), main, socket });
