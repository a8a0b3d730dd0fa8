/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Color, Fault, Rule } from "../../shared/net/types.js" */

import { askEngine, isDeviceFast } from "../../shared/engine/engine.js";
import { SETTLE_MS } from "../../shared/engine/findings.js";
import { situationOf } from "../../shared/engine/solver.js";
import { faultOf, isTemporary } from "../../shared/net/api.js";
import { redraw } from "../../shared/view/screen.js";

/** @typedef {import("../../shared/engine/types.js").Analysis} Analysis */

/** The longest that the device works on for a position which the visitor has left. */
const SLICE_MS = 100;
/** The same for the server, whose slices grow so that it gets fewer requests. */
const SERVER_SLICE_MS = 1000;
/** After this long on one position, the server waits to be asked for more. */
const SERVER_PATIENCE_MS = 30_000;
/** The speed is shown anew this often, unless the depth changes first. */
const SPEED_EVERY_MS = 1000;
const RETRY_MS = 3000;

/** @param {number} ms */
const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** The engine's best lines for the position on show, asked for again as long as someone watches. */
export class EngineLines {
  /** @type {Analysis | null} */
  analysis = null;
  /** @type {Fault | null} */
  fault = null;
  /** Black's chances. They stay from the last position until there are new ones, so a bar is steady. */
  winRate = 0.5;
  /** Positions searched in a second, or 0 if the server does the searching. */
  speed = 0;
  /** @type {object | null} stands for the loop that is asking, which ends once it is replaced */
  #asking = null;
  #question = "";

  constructor() {
    document.addEventListener("visibilitychange", () => document.hidden || this.deepen());
  }

  get thinking() {
    return !!this.#asking;
  }

  /**
   * @param {Position | null} position null to rest
   * @param {Rule} rule
   * @param {Color} turn
   */
  follow(position, rule, turn) {
    const question = position ? JSON.stringify(situationOf(position, rule, turn)) : "";
    if (question === this.#question) return;
    this.#question = question;
    this.analysis = this.fault = this.#asking = null;
    this.deepen();
  }

  async deepen() {
    if (!this.#question || this.#asking || this.analysis?.complete) return;
    const loop = {};
    const situation = JSON.parse(this.#question);
    this.#asking = loop;
    redraw();
    const [onDevice] = await Promise.all([isDeviceFast(), pause(SETTLE_MS)]);
    const until = onDevice ? Number.POSITIVE_INFINITY : Date.now() + SERVER_PATIENCE_MS;
    const longest = onDevice ? SLICE_MS : SERVER_SLICE_MS;
    let counted = { nodes: 0, since: performance.now() };
    for (let timeMs = SLICE_MS; this.#asking === loop; timeMs = Math.min(2 * timeMs, longest)) {
      const { analysis, fault } = await askEngine((engine) =>
        engine.analyse(situation, timeMs),
      ).then(
        (analysis) => ({ analysis, fault: null }),
        (error) => ({ analysis: this.analysis, fault: faultOf(error) }),
      );
      if (this.#asking !== loop) return;
      const changed = fault || this.fault || analysis?.depth !== this.analysis?.depth;
      Object.assign(this, { analysis, fault });
      this.winRate = analysis?.lines[0]?.winRate ?? this.winRate;
      const refused = fault && !isTemporary(fault);
      if (refused || analysis?.complete || document.hidden || Date.now() > until)
        this.#asking = null;
      counted.nodes += analysis?.nodes ?? 0;
      const elapsed = performance.now() - counted.since;
      if (changed || !this.#asking || elapsed > SPEED_EVERY_MS) {
        this.speed = (1000 * counted.nodes) / elapsed;
        counted = { nodes: 0, since: performance.now() };
        redraw();
      }
      if (fault) await pause(RETRY_MS);
    }
  }
}
