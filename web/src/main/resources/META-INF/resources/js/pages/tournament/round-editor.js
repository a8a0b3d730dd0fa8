// Seating a whole round by hand. Nothing is sent, or has to be legal, until it is saved.
/** @import { LiveTournament } from "./live.js" */
/** @import { Rest, Tournament } from "../../shared/tournament/types.js" */

import { t } from "../../shared/texts/texts.js";
import { nameText, roundOff, seats } from "../../shared/tournament/words.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, redraw } from "../../shared/view/screen.js";
import { form } from "../../shared/widgets/forms.js";
import { complain } from "../../shared/widgets/notices.js";
import {
  button,
  dialog,
  dialogById,
  iconButton,
  openDialog,
  select,
} from "../../shared/widgets/widgets.js";
import { byeText } from "./boards.js";

/** @typedef {{id: string, result?: Rest}} Seat one without a game has a result */

let round = 0;
/** @type {Seat[][]} */
let boards = [];
/** @type {Seat[]} */
let resting = [];
/** @type {Seat | null} the one that was pressed first */
let held = null;

/** @param {Tournament} tournament */
export function editRound(tournament) {
  const { next } = tournament;
  round = tournament.round + 1;
  held = null;
  boards = next.flatMap(({ first, second }) => (second ? [[{ ...first }, { ...second }]] : []));
  resting = [
    ...next
      .filter(({ second }) => !second)
      .map(({ first, result }) => ({ ...first, result: /** @type {Rest} */ (result) })),
    ...roundOff(tournament).map((id) => ({ id, result: /** @type {Rest} */ ("round-off") })),
  ];
  afterDraw(() => openDialog("round-editor"));
}

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
export function roundEditor(live, tournament) {
  followRoster(tournament);
  const close = () => dialogById("round-editor").close();
  const afresh = () =>
    live.send("DELETE", `pairings?round=${round}`).catch(complain).finally(close);
  const editor = form({
    id: "round-form",
    fields: html`<p class="hint">${t("cup.editor.about")}</p>
      <ol class="seating">${boards.map((board, i) => boardRow(tournament, board, i))}</ol>
      ${resting.length ? html`<h3>${t("cup.editor.resting")}</h3><ul class="seating resting">${resting.map((seat) => restRow(tournament, seat))}</ul>` : nothing}`,
    label: t("save"),
    send: async () => {
      const pairings = [
        ...boards.map(([first, second]) => ({ first: first.id, second: second.id })),
        ...resting.map(({ id, result }) => ({ first: id, result })),
      ];
      await live.send("PUT", "pairings", { round, pairings });
      close();
    },
  });
  const edited = tournament.edits.some((edit) => edit.round === round);
  return dialog(
    "round-editor",
    t("cup.next", { round }),
    html`<div class="stack">${editor}${edited ? button(t("cup.editor.afresh"), afresh, { kind: "quiet" }) : nothing}</div>`,
  );
}

/**
 * Whoever leaves while the round is being seated frees their opponent, and whoever comes is listed.
 * @param {Tournament} tournament
 */
function followRoster({ standings, round: last }) {
  if (round !== last + 1) return;
  const active = new Set(
    standings.filter(({ state }) => state === "active").map(({ player }) => player.id),
  );
  boards = boards.filter((board) => board.every(({ id }) => active.has(id)));
  resting = resting.filter(({ id }) => active.has(id));
  const placed = [...boards.flat(), ...resting];
  if (held && !placed.includes(held)) held = null;
  for (const { id } of placed) active.delete(id);
  for (const id of active) resting.push({ id, result: "bye" });
}

/** @type {(tournament: Tournament, board: Seat[], index: number) => unknown} */
function boardRow(tournament, board, index) {
  const split = () => {
    boards = boards.filter((other) => other !== board);
    resting.push(...board.map(({ id }) => ({ id, result: /** @type {Rest} */ ("round-off") })));
    held = null;
    redraw();
  };
  return html`<li><b>${index + 1}</b>${board.map((seat) => seatButton(tournament, seat))}
    ${iconButton("close", t("cup.editor.split", { board: index + 1 }), split)}
    ${haveMet(tournament, board) ? html`<p class="warning" role="status">${t("cup.editor.met")}</p>` : nothing}</li>`;
}

/** @type {(tournament: Tournament, seat: Seat) => unknown} */
function restRow(tournament, seat) {
  /** @type {Rest[]} */
  const options =
    tournament.system === "swiss" ? ["bye", "half-bye", "round-off"] : ["bye", "round-off"];
  return html`<li>${seatButton(tournament, seat)}${select({
    label: t("cup.rest.of", { name: nameText(tournament, seat.id) }),
    options,
    value: seat.result ?? "round-off",
    text: (each) => (each === "bye" ? byeText(tournament) : t(`cup.rest.${each}`)),
    onChange: (each) => {
      seat.result = each;
      redraw();
    },
  })}</li>`;
}

/** @type {(tournament: Tournament, seat: Seat) => unknown} */
const seatButton = (tournament, seat) =>
  html`<button type="button" class=${held === seat ? "primary" : ""} aria-pressed=${held === seat} @click=${() => pick(seat)}>
    <bdi>${nameText(tournament, seat.id)}</bdi></button>`;

/**
 * Two players change places, or if neither has a game, sit down at a new board.
 * @param {Seat} seat
 */
function pick(seat) {
  const other = held;
  held = other ? null : seat;
  if (other && other !== seat && other.result && seat.result) {
    resting = resting.filter((each) => each !== other && each !== seat);
    boards.push([{ id: other.id }, { id: seat.id }]);
  } else if (other) {
    [other.id, seat.id] = [seat.id, other.id];
  }
  redraw();
}

/** @type {(tournament: Tournament, board: Seat[]) => boolean} */
function haveMet({ pairings, system, cycles }, [one, other]) {
  const games = pairings.filter((each) => seats(each, one.id) && seats(each, other.id));
  return system === "swiss"
    ? games.some(({ result }) => result === "first" || result === "second" || result === "draw")
    : games.length >= cycles;
}
