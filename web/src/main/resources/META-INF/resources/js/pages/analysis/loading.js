// The ways in which a tree comes onto the board: from the address, a file, a study or a draft.
/** @import { Charset } from "../../shared/encoding/charsets.js" */
/** @import { Sheet } from "./tree-editor.js" */
/** @import { Node } from "./tree.js" */

import { RULES, sizesFrom } from "../../shared/game/words.js";
import { request } from "../../shared/net/api.js";
import { addressed, recordAt, toSgf } from "../../shared/replay/from-address.js";
import { t } from "../../shared/texts/texts.js";
import { toast } from "../../shared/widgets/notices.js";
import { AnalysisPage } from "./analysis-page.js";
import { openDraft, randomKey } from "./drafts.js";
import { parseSgf } from "./sgf.js";
import { emptyTree, moveOf } from "./tree.js";

export const SIZES = sizesFrom(5);
const USUAL_SIZE = 15;
export const MAX_NAME = 80;

/** @type {(root: Node, name?: string) => Sheet} */
export const sheetOf = (root, name = "") => ({
  root,
  name,
  key: randomKey(),
  study: null,
  unsaved: false,
});

/** The work that a reload interrupted, or else what the address names. */
export async function openAddress() {
  const address = addressed();
  const { draft, path } = history.state ?? {};
  const sheet = (draft && openDraft(draft)) || (await sheetAt(address));
  const page = new AnalysisPage(sheet);
  const ply = Number(address.get("ply") ?? (sheet.study ? 0 : Number.POSITIVE_INFINITY));
  page.editor.goTo(path ? along(sheet.root, path) : atPly(page.editor.line, ply));
  page.keep();
  return page;
}

/**
 * @param {File | string} source a file, or pasted text
 * @param {Charset} [charset]
 * @returns {Promise<Sheet>}
 */
export async function openRecord(source, charset) {
  const name = source instanceof File ? source.name : "";
  const [root, ...more] = parseSgf(await toSgf(source, charset ? { charset } : {}));
  if (more.length) toast(t("open.several", { games: more.length + 1 }));
  return { ...sheetOf(root, name.replace(/\.\w+$/, "").slice(0, MAX_NAME)), unsaved: true };
}

/**
 * @param {URLSearchParams} address
 * @returns {Promise<Sheet>}
 */
async function sheetAt(address) {
  const study = address.get("study");
  if (study) {
    const path = `/studies/${encodeURIComponent(study)}?tree=sgf`;
    const { id, version, owner, name, tree } = await request("GET", path, { large: true });
    return { ...sheetOf(parseSgf(tree)[0], name), study: { id, version, owner } };
  }
  const rule = RULES.find((each) => each === address.get("rule")) ?? RULES[0];
  const size = SIZES.find((each) => `${each}` === address.get("size")) ?? USUAL_SIZE;
  return sheetOf(parseSgf(await recordAt(address))[0] ?? emptyTree(rule, size));
}

/** @type {(root: Node, path: number[]) => Node} */
const along = (root, path) => path.reduce((node, child) => node.children[child] ?? node, root);

/** @type {(line: Node[], ply: number) => Node} */
const atPly = (line, ply) => line.filter(moveOf).slice(0, Math.max(0, ply)).at(-1) ?? line[0];
