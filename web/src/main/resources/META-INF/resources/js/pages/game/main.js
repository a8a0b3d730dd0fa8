// The page at /g/{id}.
/** @import { Game } from "../../shared/net/types.js" */
import { routeKey } from "../../shared/board/entry.js";
import { deadEnd, startPage } from "../../shared/frame/frame.js";
import { nameOf, opposite } from "../../shared/game/words.js";
import { isShortcut } from "../../shared/replay/playback.js";
import { preferences } from "../../shared/settings/preferences.js";
import { loadTexts, t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { iconButton, waiting } from "../../shared/widgets/widgets.js";
import { chat } from "./chat.js";
import { runClocks } from "./clocks.js";
import { Table } from "./game-page.js";
import { invitation } from "./invitation.js";
import { extras, lacksExtras } from "./on-demand.js";
import { aboutPanel, movesPanel, playPanel } from "./panels.js";
import { urgentText } from "./prompts.js";
import { seat } from "./seats.js";
import { headline } from "./status.js";
import { call, currentTab, tabs } from "./tabs.js";

// The game's news needs words as soon as the socket opens.
await loadTexts();

const table = new Table(location.pathname.split("/")[2]);
const { live, board, review } = table;

function title() {
  if (live.link.status === "not-found") return t("missing.game");
  return live.game ? `${live.myTurn ? "● " : ""}${headline(live.game)}` : t("loading");
}

function main() {
  const { game } = live;
  if (live.link.status === "not-found") return deadEnd(t("missing.game"), t("missing.game.text"));
  if (extras.failed && !extras.renju) return deadEnd(t("code.offline"), t("safety.unloaded"));
  if (!game || lacksExtras(game))
    return html`<main class="dead-end"><h1 class="unseen">${title()}</h1>${waiting(t("loading"))}</main>`;
  const near = live.seat ?? "black";
  const position = table.position(game);
  // The button that confirms a ghost stone, and the reason for a cross, are in the game's panel.
  const tab = board.aim?.by === "touch" ? "play" : currentTab();
  return html`<main class="game" data-tab=${tab}>
    <h1 class="unseen">${nameOf(game.players.black)} – ${nameOf(game.players.white)}</h1>
    ${seat(live, game, opposite(near), "far")}${seat(live, game, near, "near")}
    <div class="stage">
      ${board.view(table.aftermath?.solver.over(position) ?? position, table.playing)}
      ${game.status === "waiting" ? invitation(game, live.presence) : nothing}
    </div>
    ${callFor(game, tab)}
    ${playPanel(table, game, position)}
    <div class="record">${movesPanel(table, game, position)}${aboutPanel(table, game, position)}</div>
    ${chat(live, game)}
    ${tabs(tab, () => board.aimAt(null))}
  </main>`;
}

/** @type {(game: Game, tab: string) => unknown} */
function callFor(game, tab) {
  const urgent = urgentText(live, game);
  // The other tabs have a way back of their own.
  const lookingBack = tab === "chat" && game.status === "playing" && !review.atEnd;
  if (urgent || !lookingBack) return call(urgent);
  return call(t("review.earlier"), () => review.toEnd());
}

function soundSwitch() {
  const { sound } = preferences.value;
  const toggle = () => preferences.update({ sound: !sound });
  return iconButton(sound ? "sound" : "muted", t(sound ? "sound.off" : "sound.on"), toggle);
}

addEventListener("keydown", (event) => {
  if (!isShortcut(event)) return;
  if (table.playing) routeKey(board, event);
  if (!event.defaultPrevented) review.onKey(event);
});

runClocks(live);
startPage({ title, main, tools: soundSwitch, link: live.link });
