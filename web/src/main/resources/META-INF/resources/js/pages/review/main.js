// The page at /review.
/** @import { Subject } from "../../shared/share/addresses.js" */
/** @import { ReviewedMove } from "./report.js" */
/** @import { Reviewable } from "./review-page.js" */
import { routeKey } from "../../shared/board/entry.js";
import { playFromHere } from "../../shared/engine/play-link.js";
import { ordinaryGame } from "../../shared/engine/played-game.js";
import { showPage } from "../../shared/frame/frame.js";
import { COLORS } from "../../shared/game/words.js";
import { Problem, request } from "../../shared/net/api.js";
import { moveList, numbersSwitch, stepper } from "../../shared/replay/controls.js";
import { addressed, recordAt } from "../../shared/replay/from-address.js";
import { linkedRecord, unlessUnreached } from "../../shared/replay/linked-record.js";
import { linkTo } from "../../shared/replay/links.js";
import { isShortcut, moveText } from "../../shared/replay/playback.js";
import { shareBoardButton } from "../../shared/share/button.js";
import { explain, loadTexts, t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { Remote } from "../../shared/widgets/remote.js";
import { button, chip } from "../../shared/widgets/widgets.js";
import { graph } from "./graph.js";
import { remark } from "./remark.js";
import { ReviewPage, recordOf } from "./review-page.js";
import { SIGNS, verdictText } from "./words.js";

const opened = new Remote(async () => {
  const body = await recordAt(addressed());
  if (!body) throw new Problem({ code: "nothing-to-review" });
  return new ReviewPage(await replayOf(body), body);
});

/**
 * With no server, the site's own links can still be read, as that of a game on this device.
 * @param {string} body
 * @returns {Promise<Reviewable>}
 */
function replayOf(body) {
  const record = linkedRecord(addressed().get("moves") ?? "");
  const names = { black: null, white: null };
  return unlessUnreached(
    request("POST", "/records/check", { body }).then(({ games: [game] }) => ({
      ...game,
      record: recordOf(game),
    })),
    record && { ...ordinaryGame(record), size: record.size, names, reason: "unfinished" },
  );
}

function main() {
  if (opened.value) return reviewView(opened.value);
  return html`<main class="dead-end"><h1>${t("review.title")}</h1>${opened.view(() => nothing)}</main>`;
}

/** @param {ReviewPage} page */
function reviewView(page) {
  const { board, position, playback, report, aside } = page;
  const marks = report.marked.flatMap(({ ply, mark }) =>
    mark ? { ply, sign: SIGNS[mark], label: t(`mark.${mark}`) } : [],
  );
  const decided = !aside && !page.retry && !!position.wins?.length;
  return html`<main class="study">
    <div class="heading">
      <h1>${page.retry ? t("retry.title", { ply: playback.ply }) : verdictText(page)}</h1>
      ${report.complete || report.refused ? nothing : html`<progress value=${report.progress} aria-label=${t("verdict.progress")}></progress>`}
    </div>
    <div class="desk">
      <div class="stage">${board.view(position, !!position.next)}</div>
      ${aside ? aside.line.view() : stepper(playback)}
    </div>
    <div class="side">
      ${report.fault ? html`<p class="warning card" role="alert">${explain(report.fault)}</p>` : nothing}
      ${remark(page, position)}
      <section class="card stack" aria-label=${t("review.title")}>
        ${graph(report, playback)}
        <div class="sides" data-live>${COLORS.map((color) => mistakes(page, color))}</div>
      </section>
      <section class="card stack" aria-label=${t("review.moves")}>
        ${moveList(playback, marks)}${numbersSwitch()}
        <div class="row">
          <a class="button" href=${linkTo("/analysis", playback.record, playback.ply)}>${t("to-analysis")}</a>
          ${decided ? nothing : playFromHere({ ...playback.record, stones: playback.position(false).stones, turn: playback.turn })}
          ${gameLink()}
          ${shareBoardButton(() => subjectOf(page))}
        </div>
      </section>
    </div>
  </main>`;
}

/** @type {(page: ReviewPage, color: ReviewedMove["color"]) => unknown} */
function mistakes({ game, report, playback }, color) {
  const own = report.marked.filter((move) => move.color === color);
  /** @param {ReviewedMove} move */
  const item = ({ ply, mark }) => {
    const label = `${ply}. ${moveText(playback.record.moves[ply - 1], game.size)} ${mark && SIGNS[mark]}`;
    return html`<li class=${mark}>${button(label, () => playback.stepTo(ply), { kind: "quiet" })}</li>`;
  };
  return html`<div>
    <h2>${chip(color)} <bdi>${game.names[color] ?? t(`color.${color}`)}</bdi></h2>
    <ul>${own.map(item)}</ul>
    ${own.length || !report.complete ? nothing : html`<p class="hint">${t("mistakes.none")}</p>`}
  </div>`;
}

/** @type {(page: ReviewPage) => Subject} */
const subjectOf = ({ playback: { record, ply }, sgf }) => ({
  game: addressed().get("game") ?? undefined,
  record,
  ply,
  sgf,
});

function gameLink() {
  const game = addressed().get("game");
  return game
    ? html`<a class="button" href="/g/${encodeURIComponent(game)}">${t("to-game")}</a>`
    : nothing;
}

addEventListener("keydown", (event) => {
  const page = opened.value;
  if (!page || !isShortcut(event)) return;
  if (event.key === "Escape") page.back();
  else if (page.aside) page.aside.line.onKey(event);
  else if (page.retry) routeKey(page.board, event);
  else page.playback.onKey(event);
});

await loadTexts();
opened.load();
showPage({ title: () => t("review.title"), main });
