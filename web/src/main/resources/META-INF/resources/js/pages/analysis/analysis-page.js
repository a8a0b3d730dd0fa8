/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Point } from "../../shared/net/types.js" */
/** @import { Sheet } from "./tree-editor.js" */
/** @import { Node } from "./tree.js" */
import { Board } from "../../shared/board/board.js";
import { findAt } from "../../shared/board/notation.js";
import { Findings } from "../../shared/engine/findings.js";
import { faultOf, request } from "../../shared/net/api.js";
import { forbiddenText } from "../../shared/replay/marks.js";
import { moveText } from "../../shared/replay/playback.js";
import { preferences } from "../../shared/settings/preferences.js";
import { Stored } from "../../shared/storage/stored.js";
import { t } from "../../shared/texts/texts.js";
import { redraw } from "../../shared/view/screen.js";
import { announce, dismissToast, toast } from "../../shared/widgets/notices.js";
import { lineSigns, signsAt, toggledLabel } from "./board-marks.js";
import { hasDraft, keepDraft, randomKey, slotOf } from "./drafts.js";
import { EngineLines } from "./engine.js";
import { moveOf, pathTo, positionAt, ruleOf, sizeOf } from "./tree.js";
import { TreeEditor } from "./tree-editor.js";

/** Safari throws when the history changes more than 100 times in 10 seconds. */
const KEEP_EVERY_MS = 300;

/** What the board shows besides the stones. */
export const shown = new Stored(
  "analysis",
  { engine: true, threats: false, forbidden: true },
  redraw,
);

/** The analysis board: a tree, its editor, and what the server says of the position on show. */
export class AnalysisPage {
  board = new Board((point) => this.#press(point));
  engine = new EngineLines();
  findings = new Findings();
  /** @type {"play" | "label"} */
  tool = "play";
  labelText = "";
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
    return ruleOf(this.editor.sheet.root);
  }

  get turn() {
    return positionAt(this.editor.node).turn;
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
    const { analysis } = engine;
    const pointed = analysis?.lines[this.pointedAt];
    if (pointed)
      return { ...position, stones: plain, crosses: [], signs: lineSigns(analysis, pointed.moves) };
    const threats = (shown.value.threats && findings.value?.threats) || [];
    const signs = signsAt(node, analysis, threats);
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
    const path = pathTo(node)
      .slice(1)
      .map((step) => step.parent?.children.indexOf(step));
    const address = sheet.study
      ? `/analysis?study=${sheet.study.id}`
      : replaced || sheet.deleted
        ? "/analysis"
        : location.href;
    history.replaceState({ draft: sheet.unsaved && slotOf(sheet), path }, "", address);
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

  /** Another tab or device may have deleted the study meanwhile. */
  async #checkStudy() {
    const id = this.editor.sheet.study?.id;
    if (!id) return;
    const answer = await request("GET", `/studies/${id}?tree=none`).catch(faultOf);
    if (answer.code === "not-found") this.studyDeleted(id);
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
