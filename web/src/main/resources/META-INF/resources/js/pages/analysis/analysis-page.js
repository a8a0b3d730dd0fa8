/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Point } from "../../shared/net/types.js" */
/** @import { Task } from "./practice/drill.js" */
/** @import { Sheet } from "./tree-editor.js" */
/** @import { Node } from "../../shared/tree/tree.js" */
import { Board } from "../../shared/board/board.js";
import { findAt } from "../../shared/board/notation.js";
import { Findings } from "../../shared/engine/findings.js";
import { RULES } from "../../shared/game/words.js";
import { faultOf, request } from "../../shared/net/api.js";
import { forbiddenText } from "../../shared/replay/marks.js";
import { moveText } from "../../shared/replay/playback.js";
import { preferences } from "../../shared/settings/preferences.js";
import { Stored } from "../../shared/storage/stored.js";
import { t } from "../../shared/texts/texts.js";
import { stepsTo } from "../../shared/tree/places.js";
import { moveOf, positionAt, sizeOf } from "../../shared/tree/tree.js";
import { redraw } from "../../shared/view/screen.js";
import { announce, dismissToast, toast } from "../../shared/widgets/notices.js";
import { lineSigns, signsAt, toggledLabel } from "./board-marks.js";
import { hasDraft, keepDraft, randomKey, slotOf } from "./drafts.js";
import { EngineLines } from "./engine.js";
import { follow as explore, playedSigns } from "./explorer/explorer.js";
import { Practice } from "./practice/practice.js";
import { TreeEditor } from "./tree-editor.js";

/** Safari throws when the history changes more than 100 times in 10 seconds. */
const KEEP_EVERY_MS = 300;

const switches = new Stored("analysis", { engine: true, threats: false, forbidden: true }, redraw);

/** What the board shows besides the stones. */
export const shown = {
  /** A study or the explorer opens with no help from the engine, until its reader asks for some. */
  resting: false,

  get value() {
    return this.resting ? { ...switches.value, engine: false, threats: false } : switches.value;
  },

  /** @param {Partial<typeof switches.value>} changes */
  update(changes) {
    const woken = this.resting && (changes.engine || changes.threats);
    const before = woken ? this.value : {};
    if (woken) this.resting = false;
    switches.update({ ...before, ...changes });
  },
};

/** The analysis board: a tree, its editor, and what the server says of the position on show. */
export class AnalysisPage {
  board = new Board((point) => this.#press(point));
  engine = new EngineLines();
  findings = new Findings();
  /** @type {"play" | "label"} */
  tool = "play";
  labelText = "";
  /** @type {Practice | null} while there is one, it takes the whole page */
  practice = null;
  /** @type {Sheet | null} someone else's study, until its reader asks for the tools */
  readOnly = null;
  /** Which of the engine's lines is pointed at, or -1. */
  pointedAt = -1;
  /** @type {Set<Sheet>} those whose draft the browser has refused to keep, on show or under Undo */
  atRisk = new Set();
  #timer = 0;
  /** @type {{sheet: Sheet, edition: number}} */
  #kept;

  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.editor = new TreeEditor(sheet, () => this.#onChange());
    this.#kept = { sheet, edition: -1 };
    addEventListener("pagehide", () => this.keep());
    addEventListener("focus", () => this.#checkStudy());
    addEventListener("beforeunload", (event) => {
      this.keep();
      if (this.atRisk.size) event.preventDefault();
    });
  }

  get size() {
    return sizeOf(this.editor.sheet.root);
  }

  get rule() {
    const stated = this.editor.sheet.root.props.RU[0].toLowerCase();
    return RULES.find((rule) => rule === stated) ?? RULES[0];
  }

  get turn() {
    return positionAt(this.editor.node).turn;
  }

  get reading() {
    return this.readOnly === this.editor.sheet;
  }

  get description() {
    const move = moveOf(this.editor.node);
    return move
      ? `${positionAt(this.editor.node).plies}. ${moveText(move, this.size)}`
      : t("review.start");
  }

  /**
   * The position on show. Drawing it is what sets the engine to work on it.
   * @returns {Position}
   */
  get position() {
    const { size, rule, findings, engine } = this;
    const { node } = this.editor;
    const { stones, turn } = positionAt(node);
    const plain = stones.map((stone) => ({ ...stone, label: undefined }));
    const numbered = preferences.value.numbers ? stones : plain;
    const last = findAt(stones, moveOf(node)?.point);
    const position = findings.over(
      { rows: size, cols: size, stones: numbered, last, next: turn },
      rule,
    );
    engine.follow(shown.value.engine ? position : null, rule, turn);
    explore({ rule, size, stones, turn });
    const { analysis } = engine;
    const pointed = analysis?.lines[this.pointedAt];
    if (pointed)
      return { ...position, stones: plain, crosses: [], signs: lineSigns(analysis, pointed.moves) };
    const threats = (shown.value.threats && findings.value?.threats) || [];
    const signs = signsAt(node, analysis, threats, playedSigns());
    return {
      ...position,
      // A stone carries its own label, which a disc would hide it behind.
      stones: numbered.map((stone) => ({
        ...stone,
        label: findAt(signs, stone)?.text || stone.label,
      })),
      signs: signs.filter((sign) => !findAt(stones, sign)),
      crosses: shown.value.forbidden ? position.crosses : [],
    };
  }

  /** @param {Node | null | undefined} node */
  stepTo(node) {
    if (!node) return;
    this.editor.goTo(node);
    announce([this.description, ...(node.props.C ?? [])].join(" "));
  }

  /** @param {Point | null} point null to pass */
  play(point) {
    const { stones, turn } = positionAt(this.editor.node);
    const verdict = this.findings.value?.verdict;
    const foul = findAt(
      verdict?.forbidden.filter(({ color }) => color === turn),
      point,
    );
    if (findAt(stones, point)) return toast(t("code.occupied"));
    if (verdict?.winner) return toast(t("code.game-over"));
    if (foul) return toast(forbiddenText(foul, this.size));
    dismissToast();
    this.editor.play([{ color: turn, point }]);
    announce(this.description);
  }

  /** @type {(task: Task, kind: Practice["kind"]) => void} */
  practise(task, kind) {
    this.engine.follow(null, this.rule, this.turn);
    this.practice = new Practice(this.editor.sheet, this.rule, task, kind);
    this.keep();
    scrollTo(0, 0);
  }

  stopPractice() {
    this.practice?.stop();
    this.practice = null;
    this.keep();
  }

  /** Writes the draft, and the place in it, so that a reload comes back here. */
  keep() {
    const { sheet, edition, node } = this.editor;
    clearTimeout(this.#timer);
    this.#timer = 0;
    const replaced = this.#kept.sheet !== sheet;
    const due = new Set(this.atRisk);
    if (replaced) due.add(this.#kept.sheet);
    if (this.#kept.edition !== edition || !sheet.unsaved || !hasDraft(sheet)) due.add(sheet);
    this.atRisk = new Set([...due].filter((each) => !keepDraft(each)));
    if (replaced) this.#checkStudy();
    this.#kept = { sheet, edition };
    const state = {
      draft: sheet.unsaved && slotOf(sheet),
      path: stepsTo(node),
      resting: shown.resting,
      solving: this.practice?.kind === "exercise",
    };
    const address = sheet.study
      ? `/analysis?study=${sheet.study.id}`
      : replaced || sheet.deleted
        ? "/analysis"
        : location.href;
    history.replaceState(state, "", address);
    redraw();
  }

  /**
   * What is on the board becomes unsaved work, if it is the study that has been deleted.
   * @param {string} id
   */
  studyDeleted(id) {
    const { sheet } = this.editor;
    if (sheet.study?.id !== id) return;
    Object.assign(sheet, { study: null, key: randomKey(), unsaved: true, deleted: true });
    this.editor.edition++;
    this.keep();
    announce(t("study.gone"));
  }

  /** Another tab or device may have deleted the study, or set it as an exercise, meanwhile. */
  async #checkStudy() {
    const { study } = this.editor.sheet;
    if (!study) return;
    const before = study.exercise;
    const answer = await request("GET", `/studies/${study.id}?tree=none`).catch(faultOf);
    if (answer.code === "not-found") return this.studyDeleted(study.id);
    if (answer.id && study.exercise === before) study.exercise = answer.exercise;
    redraw();
  }

  /** @param {Point} point */
  #press(point) {
    if (this.tool === "play") return this.play(point);
    this.editor.set(toggledLabel(this.editor.node, point, this.labelText.trim()));
  }

  #onChange() {
    this.pointedAt = -1;
    this.#timer ||= setTimeout(() => this.keep(), KEEP_EVERY_MS);
    redraw();
  }
}
