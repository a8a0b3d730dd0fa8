// The page at /.
import { stonePaints } from "../../shared/board/drawing.js";
import { showPage } from "../../shared/frame/frame.js";
import { daysInARow, isTodayCounted } from "../../shared/progress/progress.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { icon } from "../../shared/widgets/icons.js";
import { comingTournaments, lookAround, recentGames } from "./around.js";
import { challengeDialog } from "./challenge.js";
import { daily, lead } from "./lead.js";
import { lobbyLists, onReconnect, socket } from "./lobby.js";
import { followMyGames, myGames } from "./my-games.js";
import { course, nextSteps } from "./next-steps.js";
import { setupDialog } from "./setup-dialog.js";
import { creating, offlineWays, ways } from "./ways.js";

function days() {
  const count = daysInARow();
  if (!count) return nothing;
  const done = isTodayCounted();
  return html`<p class="days ${done ? "done" : ""}">${done ? icon("check") : nothing}
    ${count === 1 ? t("start.days.one") : t("start.days", { count })}</p>`;
}

function main() {
  const offline = !navigator.onLine || socket.status === "lost";
  const [challenges, watch] = offline ? [] : lobbyLists();
  return html`<main class="start">
    <div class="welcome">
      <div class="greeting"><h1>${t("start.title")}</h1>${days()}<p>${t("start.text")}</p></div>
      ${lead(creating)}
      <div class="onward">${nextSteps()}${offline ? offlineWays() : ways()}</div>
    </div>
    <div class="lists">${myGames(offline)}<div>${challenges}${comingTournaments()}</div></div>
    ${watch}${recentGames()}${setupDialog()}${challengeDialog()}${stonePaints}
  </main>
  <footer><a href="/privacy">${t("privacy")}</a><a href="/q/swagger-ui">${t("start.api")}</a></footer>`;
}

// A server that comes back brings no "online" event.
onReconnect(() => daily.fault && Promise.all([daily.load(), lookAround()]));

daily.load();
course.load();
followMyGames();
lookAround();
showPage({ title: () => t("start.tab"), main, socket });
