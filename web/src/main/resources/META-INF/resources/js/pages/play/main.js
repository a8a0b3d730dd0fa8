// The page at /play.
import { routeKey } from "../../shared/board/entry.js";
import { isOpen, RUNGS } from "../../shared/engine/ladder.js";
import { showPage } from "../../shared/frame/frame.js";
import { progress } from "../../shared/progress/progress.js";
import { addressed } from "../../shared/replay/from-address.js";
import { isShortcut } from "../../shared/replay/playback.js";
import { soundSwitch } from "../../shared/table/table.js";
import { loadTexts, t } from "../../shared/texts/texts.js";
import { nothing } from "../../shared/view/lit.js";
import { toast } from "../../shared/widgets/notices.js";
import { opponentsView, replaceDialog, startOrAsk, unfinishedGame } from "./opponents.js";
import { gameView } from "./panels.js";
import { PlayPage } from "./play-page.js";
import { ladderTerms, levelTermsIn, positionIn } from "./terms.js";
import { headline } from "./words.js";

await loadTexts();

const page = new PlayPage();

/** Starts the game that the address names, or else goes on with the one that was left. */
function openAddress() {
  const address = addressed();
  if (positionIn(address)) return;
  if (address.has("moves")) toast(t("play.no-position"));
  const rung = RUNGS.find((each) => each === address.get("rung") && isOpen(each, progress().rungs));
  const terms = rung ? ladderTerms(rung) : levelTermsIn(address);
  const unfinished = unfinishedGame(page);
  const isThatGame = !!rung && unfinished?.computer?.rung === rung;
  const atBoard = isThatGame || (!terms && (history.state?.atBoard ?? !!unfinished));
  page.turnTo(atBoard, "replaceState");
  if (terms && !isThatGame) startOrAsk(page, terms, "replaceState");
}

addEventListener("keydown", (event) => {
  const { game } = page;
  if (!game || !isShortcut(event)) return;
  if (!game.result) routeKey(page.board, event);
  if (!event.defaultPrevented) page.playback.onKey(event);
});

openAddress();
showPage({
  title: () => (page.game ? headline(page.game) : t("play.title")),
  main: () => [page.game ? gameView(page, page.game) : opponentsView(page), replaceDialog(page)],
  tools: () => (page.game ? soundSwitch() : nothing),
});
