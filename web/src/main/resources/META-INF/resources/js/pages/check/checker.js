/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Charset } from "../../shared/encoding/charsets.js" */
/** @import { Provenance, Replay } from "../../shared/net/types.js" */
/** @import { Diagram } from "./diagram-editor.js" */
/** @import { Entry, Input } from "./input.js" */
/** @import { Picks } from "./source.js" */

import { MissedWins } from "../../shared/engine/missed-wins.js";
import { gridOf } from "../../shared/engine/on-server.js";
import { Solver } from "../../shared/engine/solver.js";
import { COLORS } from "../../shared/game/words.js";
import { marksOf } from "../../shared/replay/marks.js";
import { Playback } from "../../shared/replay/playback.js";
import { preferences } from "../../shared/settings/preferences.js";
import { t } from "../../shared/texts/texts.js";
import { dismissToast, toast } from "../../shared/widgets/notices.js";
import { DiagramEditor, diagramOf } from "./diagram-editor.js";
import { textInput } from "./input.js";
import { Judge } from "./judge.js";
import { Source } from "./source.js";

/** @typedef {{input: number, entry: number}} Place */
/** @typedef {{inputs: readonly Input[], picks: Picks, place: Place, ply: number, diagram: Diagram}} Snapshot */

/** A pause in typing that is too short to feel, but saves a request for each key. */
const TYPING_PAUSE_MS = 200;
const UNDO_STEPS = 500;
/** @type {Place} */
const FIRST = { input: 0, entry: 0 };
const END = Number.POSITIVE_INFINITY;

/** @param {Position} position */
export const gridText = (position) =>
  gridOf(position)
    .map((cells) => cells.join(" "))
    .join("\n");

/** What the checker shows: an entry of its inputs or, when it has none, a board placed by hand. */
export class Checker {
  source = new Source(() => this.#onRead());
  editor = new DiagramEditor();
  judge = new Judge();
  solver = new Solver();
  playback = new Playback(() => this.#rejudge());
  missed = new MissedWins(this.playback, this.solver);
  /** @type {Replay | null} null while a board is shown */
  game = null;

  /** The key under which the inputs are kept for the way back to this page, if they are. */
  kept = "";

  #onChange;
  /** @type {Entry[] | null} what the box held before the edit that is being read */
  #beforeEdit = null;
  /** The entry that was chosen. It stays so while a half-typed text holds fewer. */
  #place = FIRST;
  /** @type {Snapshot[]} */
  #past = [];
  /** A run of typing is one step for Undo. */
  #typing = false;
  /** Where to stand in the selected record once it has been read. */
  #ply = END;
  /** @type {Picks} picked on an empty page, for the next input to use where it states nothing */
  #inAdvance = {};

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @returns {Position} */
  get position() {
    const position = this.game
      ? this.playback.position(preferences.value.numbers)
      : { ...this.editor.diagram, next: this.editor.next, editable: true };
    const { verdict } = this.judge;
    if (!verdict) return position;
    return {
      ...position,
      ...(this.#isPastTheEnd ? {} : marksOf(verdict, position.rows)),
      wins: verdict.lines.map((line) => line.stones),
    };
  }

  /**
   * The position that the verdict is on. Stones that follow a game's end do not count.
   * @returns {Position}
   */
  get judged() {
    if (!this.#isPastTheEnd) return this.position;
    const { record } = this.playback;
    const decided = new Playback();
    decided.record = { ...record, moves: record.moves.slice(0, this.game?.ply ?? 0) };
    return decided.position(false);
  }

  get #isPastTheEnd() {
    const { game, playback } = this;
    return !!game && game.reason !== "unfinished" && playback.ply > (game.ply ?? 0);
  }

  /** Whether a forbidden or illegal move has decided the game by the move that is shown. */
  get endedByFoul() {
    const { game, playback } = this;
    return !!game?.winner && game.reason !== "five" && playback.ply >= (game.ply ?? 0);
  }

  /** Where the visitor stands among the inputs, for {@link open} to come back to. */
  get whereabouts() {
    return { picks: this.source.picks, ply: this.playback.ply, place: this.#place };
  }

  /** @returns {Input | undefined} the one in the text box */
  get input() {
    return this.source.inputs[this.#place.input];
  }

  /** Which of the source's rows is shown. */
  get selected() {
    const { input, entry } = this.#place;
    const before = this.source.inputs
      .slice(0, input)
      .reduce((sum, each) => sum + each.entries.length, 0);
    return before + Math.max(Math.min(entry, (this.input?.entries.length ?? 0) - 1), 0);
  }

  get text() {
    const { diagram } = this.editor;
    return this.input?.text ?? (diagram.stones.length ? gridText(diagram) : "");
  }

  /** The selected board or game, if it has been read. */
  get entry() {
    const entry = this.source.rows[this.selected]?.entry;
    return entry && !this.source.stale && !("error" in entry) ? entry : null;
  }

  /** Why the selected entry cannot be read. It stays up during typing, so that nothing flickers. */
  get misreading() {
    const entry = this.source.rows[this.selected]?.entry;
    return entry && "error" in entry && !this.source.trouble ? entry.error : null;
  }

  get rule() {
    return this.source.picks.rule ?? this.entry?.rule ?? "standard";
  }

  /** @returns {Provenance} */
  get ruleSource() {
    return this.source.picks.rule ? "picked" : (this.entry?.ruleSource ?? "assumed");
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /**
   * Starts afresh, so that nothing which was picked for one input decides another's verdict.
   * @param {Input[]} inputs
   * @param {Picks} picks
   */
  open(inputs, picks = {}, ply = END, place = FIRST) {
    this.#remember();
    this.game = null;
    this.editor.clear();
    this.#place = place;
    this.#load(inputs, picks, ply);
  }

  /**
   * @param {string} text all that is in the box
   * @param {boolean} isNew whether it has replaced all that was there
   */
  type(text, isNew) {
    const { input, source } = this;
    const others = source.inputs.length > 1;
    if (!others && (isNew || !text.trim())) this.open(text.trim() ? [textInput(text)] : []);
    else {
      if (!this.#typing) this.#remember();
      const edited = { ...textInput(text), name: input?.name ?? "", entries: input?.entries ?? [] };
      const inputs = input
        ? source.inputs.map((each) => (each === input ? edited : each))
        : [edited];
      this.#load(inputs, source.picks, END, TYPING_PAUSE_MS);
      this.#beforeEdit = edited.entries;
    }
    this.#typing = true;
  }

  /** @param {number} row */
  select(row) {
    const { input, index } = this.source.rows[row];
    this.#place = { input: this.source.inputs.indexOf(input), entry: index };
    this.#ply = END;
    this.#show();
  }

  /**
   * Changes the board by hand, starting from what is shown. The text box follows.
   * @param {(editor: DiagramEditor) => void} change
   */
  edit(change) {
    const { rows, cols, stones } = this.position;
    const rule = this.ruleSource === "assumed" ? undefined : this.rule;
    if (this.input) toast(t("editor.replaced"));
    this.#remember();
    this.editor.diagram = {
      rows,
      cols,
      stones: stones.map(({ row, col, color }) => ({ row, col, color })),
    };
    change(this.editor);
    if (this.editor.diagram.stones.length) this.#inAdvance = {};
    this.#place = FIRST;
    this.#load([], { rule }, END);
  }

  /** @param {Picks} changes */
  pick(changes) {
    this.#remember();
    if (!this.input && !this.text) Object.assign(this.#inAdvance, changes);
    this.#readAgain(changes);
  }

  /**
   * Reads the shown file again, and any others that did not decode.
   * @param {Charset} [charset]
   */
  pickCharset(charset) {
    this.#remember();
    const inputs = this.source.inputs.map((input) =>
      input === this.input || input.samples
        ? { ...input, charset, assumed: undefined, read: false }
        : input,
    );
    this.#load(inputs, this.source.picks, this.#shownPly);
  }

  /** @param {number} size */
  resize(size) {
    const before = this.position.stones.length;
    if (!this.text) this.#inAdvance.size = size;
    this.edit((editor) => editor.resize(size));
    const stones = before - this.editor.diagram.stones.length;
    if (stones) toast(t("editor.dropped", { stones }));
  }

  undo() {
    const snapshot = this.#past.pop();
    if (!snapshot) return;
    dismissToast();
    this.#typing = false;
    this.#inAdvance = {};
    this.#place = snapshot.place;
    this.editor.diagram = snapshot.diagram;
    this.#load(snapshot.inputs, snapshot.picks, snapshot.ply);
  }

  /** Asks again for whatever the server has not answered. */
  retry() {
    if (this.source.trouble) this.source.load(this.source.inputs, this.source.picks);
    else if (this.judge.fault) this.#rejudge();
  }

  /** Makes what is shown the point that Undo cannot go behind. */
  forgetPast() {
    this.#past = [];
  }

  get #shownPly() {
    return this.game && !this.playback.atEnd ? this.playback.ply : END;
  }

  #remember() {
    const { inputs, picks } = this.source;
    const snapshot = {
      inputs,
      picks,
      place: this.#place,
      ply: this.#shownPly,
      diagram: this.editor.diagram,
    };
    this.#past = [...this.#past, snapshot].slice(-UNDO_STEPS);
    this.#typing = false;
  }

  /** @param {Picks} changes */
  #readAgain(changes) {
    const picks = { ...this.source.picks, ...changes };
    const inputs = this.source.inputs.map((input) => ({ ...input, read: false }));
    this.#load(inputs, picks, this.#shownPly);
  }

  /** @type {(inputs: readonly Input[], picks: Picks, ply: number, pauseMs?: number) => void} */
  #load(inputs, picks, ply, pauseMs) {
    const content = (/** @type {Input | undefined} */ input) => input?.file ?? input?.text;
    const before = this.source.inputs;
    if (
      inputs.length !== before.length ||
      inputs.some((input, i) => content(input) !== content(before[i]))
    )
      this.kept = "";
    this.#beforeEdit = null;
    this.#ply = ply;
    this.source.load(inputs, picks, pauseMs);
    this.#show();
  }

  /** An edit that has added a board or a game shows the one that it added. */
  #goToAdded() {
    const before = this.#beforeEdit;
    const after = this.input?.entries ?? [];
    this.#beforeEdit = null;
    if (!before || after.length <= before.length) return;
    const same = (/** @type {Entry} */ entry, /** @type {number} */ i) =>
      JSON.stringify(entry) === JSON.stringify(before[i]);
    // A board that was placed by hand has not been read, and comes first.
    const entry = before.length ? after.findIndex((each, i) => !same(each, i)) : after.length - 1;
    this.#place = { ...this.#place, entry };
  }

  #onRead() {
    this.#goToAdded();
    const { rows } = this.source;
    const { rule, size } = this.#inAdvance;
    const unstated = (/** @type {"ruleSource" | "sizeSource"} */ what) =>
      rows.every(({ entry }) => "error" in entry || entry[what] === "assumed");
    this.#inAdvance = {};
    const wanted = {
      ...(rule && unstated("ruleSource") && { rule }),
      ...(size && unstated("sizeSource") && { size }),
    };
    if (Object.keys(wanted).length) this.#readAgain(wanted);
    else this.#show();
  }

  #show() {
    const { entry } = this;
    if (this.source.stale) return this.#rejudge();
    this.game = entry && "moves" in entry ? entry : null;
    if (entry && "board" in entry) this.editor.diagram = diagramOf(entry.board);
    else if (this.input) this.editor.clear();
    if (!this.game) return this.#rejudge();
    const { rule, size, colors, reason, ply, setup: placed } = this.game;
    const setup = COLORS.flatMap((color) => placed[color].map((point) => ({ ...point, color })));
    const moves = this.game.moves.map((point, i) => ({ point, color: colors[i] }));
    this.playback.record = { rule, size, setup, moves };
    this.missed.find(ply && (reason === "forbidden" || reason === "illegal") ? ply - 1 : undefined);
    this.playback.goTo(this.#ply === END ? (ply ?? END) : this.#ply);
  }

  #rejudge() {
    const { entry, rule } = this;
    this.solver.clear();
    if (this.input && !entry) this.judge.set(null);
    else if (entry && "board" in entry) this.judge.set(entry.verdict);
    else this.judge.ask(this.judged, rule);
    this.#onChange();
  }
}
