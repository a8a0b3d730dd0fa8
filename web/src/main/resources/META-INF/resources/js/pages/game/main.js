// The page at /g/{id}.
/** @import { Game } from "../../shared/net/types.js" */
import { routeKey } from "../../shared/board/entry.js";
import { deadEnd, showPage } from "../../shared/frame/frame.js";
import { nameOf, opposite } from "../../shared/game/words.js";
import { isShortcut } from "../../shared/replay/playback.js";
import { soundSwitch } from "../../shared/table/table.js";
import { loadTexts, t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { waiting } from "../../shared/widgets/widgets.js";
import { chat } from "./chat.js";
import { runClocks } from "./clocks.js";
import { GamePage } from "./game-page.js";
import { invitation } from "./invitation.js";
import { lacksCode, onDemand } from "./on-demand.js";
import { aboutPanel, movesPanel, playPanel } from "./panels.js";
import { urgentText } from "./prompts.js";
import { seat } from "./seats.js";
import { headline } from "./status.js";
import { call, currentTab, tabs } from "./tabs.js";

// The game's news needs words as soon as the socket opens.
await loadTexts();

const page = new GamePage(location.pathname.split("/")[2]);
const { live, board, playback } = page;

function title() {
  if (live.socket.status === "not-found") return t("missing.game");
  return live.game ? `${live.myTurn ? "● " : ""}${headline(live.game)}` : t("loading");
}

function main() {
  const { game } = live;
  if (live.socket.status === "not-found") return deadEnd(t("missing.game"), t("missing.game.text"));
  if (onDemand.failed && game && lacksCode(game))
    return deadEnd(t("code.offline"), t("safety.unloaded"));
  if (!game || lacksCode(game))
    return html`<main class="dead-end"><h1 class="unseen">${title()}</h1>${waiting(t("loading"))}</main>`;
  const near = live.seat ?? "black";
  const position = page.position(game);
  // The button that confirms a ghost stone, and the reason for a cross, are in the game's panel.
  const tab = board.aim?.by === "touch" ? "play" : currentTab();
  return html`<main class="game" data-tab=${tab}>
    <h1 class="unseen">${nameOf(game.players.black)} – ${nameOf(game.players.white)}</h1>
    ${seat(live, game, opposite(near), "far")}${seat(live, game, near, "near")}
    <div class="stage">
      ${board.view(page.postGame?.solver.over(position) ?? position, page.playing)}
      ${game.status === "waiting" ? invitation(game, live.presence) : nothing}
    </div>
    ${callFor(game, tab)}
    ${playPanel(page, game, position)}
    <div class="record">${movesPanel(page, game, position)}${aboutPanel(page, game, position)}</div>
    ${chat(live, game)}
    ${tabs(tab, () => board.aimAt(null))}
  </main>`;
}

/** @type {(game: Game, tab: string) => unknown} */
function callFor(game, tab) {
  const urgent = urgentText(live, game);
  // The other tabs have a way back of their own.
  const lookingBack = tab === "chat" && game.status === "playing" && !playback.atEnd;
  if (!lookingBack) return call(urgent);
  return call(`${urgent} ${t("review.earlier")}`, () => playback.toEnd());
}

addEventListener("keydown", (event) => {
  if (!isShortcut(event)) return;
  if (page.playing) routeKey(board, event);
  if (!event.defaultPrevented) playback.onKey(event);
});

runClocks(live);
showPage({ title, main, tools: soundSwitch, socket: live.socket });
