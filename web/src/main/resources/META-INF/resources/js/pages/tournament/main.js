// The page at /t/{id}.
/** @import { Tournament } from "../../shared/tournament/types.js" */
import { stonePaints } from "../../shared/board/drawing.js";
import { deadEnd, showPage } from "../../shared/frame/frame.js";
import { me } from "../../shared/identity/identity.js";
import { playerName } from "../../shared/players/players.js";
import { language, loadTexts, t } from "../../shared/texts/texts.js";
import { factsText } from "../../shared/tournament/words.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, redraw } from "../../shared/view/screen.js";
import { card } from "../../shared/widgets/cards.js";
import { announce, complain } from "../../shared/widgets/notices.js";
import { copyButton, qrCode, saveFile, shareButton } from "../../shared/widgets/sharing.js";
import { button, fieldOf, waiting } from "../../shared/widgets/widgets.js";
import { myPart, progressText } from "./entry.js";
import { LiveTournament } from "./live.js";
import { organiserCard, organiserDialogs } from "./organiser.js";
import { isProjected, projector } from "./projector.js";
import { roundCards, showLatestRound } from "./rounds.js";
import { crosstable, standings } from "./tables.js";

const COUNTDOWN_MS = 1000;

// A change is announced as soon as it is heard of.
await loadTexts();

const live = new LiveTournament(location.pathname.split("/")[2], (before, now) => {
  if (before.round !== now.round) showLatestRound();
  if (progressText(before) !== progressText(now)) announce(progressText(now));
});

const isMissing = () => live.socket.status === "not-found";
const title = () => live.value?.name ?? t(isMissing() ? "cup.missing" : "loading");

function main() {
  const tournament = live.value;
  if (isMissing()) return deadEnd(t("cup.missing"), t("cup.missing.text"));
  if (!tournament)
    return html`<main class="dead-end"><h1 class="unseen">${title()}</h1>${waiting(t("loading"))}</main>`;
  if (isProjected()) return projector(live, tournament);
  const organises = tournament.organiser.id === me().id;
  const share =
    tournament.status === "over" ? nothing : card("share", t("cup.share"), invitation(tournament));
  // Until it starts, inviting is the organiser's first job.
  const invites = organises && !tournament.round && !tournament.overTheBoard;
  return html`<main class="page tournament">
    <div>
      <h1><bdi>${tournament.name}</bdi></h1>
      <p class="hint">${factsText(tournament)} · ${t("cup.organiser")} ${playerName(tournament.organiser)}${dateText(tournament)}</p>
      ${tournament.description ? html`<p class="description" dir="auto">${tournament.description}</p>` : nothing}
    </div>
    <div class="columns">
      <div class="stack">
        ${card("progress", progressText(tournament), myPart(live, tournament))}
        ${invites ? share : nothing}
        ${organises ? organiserCard(live, tournament) : nothing}
        ${roundCards(live, tournament, organises)}
      </div>
      <div class="stack">
        ${card("standings", t(tournament.round ? "cup.standings" : "cup.entrants"), standings(tournament))}
        ${invites ? nothing : share}
      </div>
    </div>
    ${tournament.round ? card("crosstable", t("cup.crosstable"), [allRounds(tournament), downloads(tournament)]) : nothing}
    <a class="to-list" href="/tournaments">${t("cup.all")}</a>
    ${organises ? organiserDialogs(live, tournament) : nothing}${stonePaints}
  </main>`;
}

/** @param {Tournament} tournament */
const dateText = ({ startedAt }) =>
  startedAt
    ? ` · ${new Date(startedAt).toLocaleDateString(language(), { dateStyle: "long" })}`
    : "";

/** @param {Tournament} tournament */
const allRounds = (tournament) =>
  tournament.fromRound === 1
    ? crosstable(tournament)
    : html`<div class="row">${button(t("cup.all-rounds"), () => live.loadAllRounds().catch(complain))}</div>`;

/** @param {Tournament} tournament */
function invitation({ id, needsCode }) {
  const url = `${location.origin}/t/${id}`;
  return html`<div class="transfer">
    ${qrCode(url)}
    <div class="stack">
      <input readonly aria-label=${t("cup.link")} .value=${url} @focus=${(/** @type {Event} */ event) => fieldOf(event).select()} />
      <div class="row">${copyButton(t("invite.copy"), url)}${shareButton(url)}</div>
      ${needsCode ? html`<p class="hint">${t("cup.code.needed")}</p>` : nothing}
    </div>
  </div>`;
}

/** @param {Tournament} tournament */
function downloads({ id, overTheBoard, fromRound }) {
  /** @type {(part: "games" | "standings", ending: string) => unknown} */
  const file = (part, ending) =>
    button(t(`cup.download.${part}`), () =>
      live.download(part).then((blob) => saveFile(blob, `omok-${id}.${ending}`), complain),
    );
  return html`<div class="row">
    ${button(t("cup.print"), () => (fromRound === 1 ? print() : live.loadAllRounds().then(() => afterDraw(print), complain)))}${file("standings", "csv")}${overTheBoard ? nothing : file("games", "sgf")}
  </div>`;
}

const isCounting = () =>
  live.value?.startsAt || [...live.boards.values()].some(({ clock }) => clock?.running);

setInterval(() => isCounting() && !document.hidden && redraw(), COUNTDOWN_MS);
showPage({ title, main, socket: live.socket });
