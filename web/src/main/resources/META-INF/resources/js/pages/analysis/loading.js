// The ways in which a tree comes onto the board: from the address, a file, a study or a draft.
/** @import { Charset } from "../../shared/encoding/charsets.js" */
/** @import { Sheet } from "./tree-editor.js" */
/** @import { Node } from "../../shared/tree/tree.js" */

import { RULES, sizesFrom } from "../../shared/game/words.js";
import { me, recognised } from "../../shared/identity/identity.js";
import { request } from "../../shared/net/api.js";
import { addressed, recordAt, toSgf } from "../../shared/replay/from-address.js";
import { t } from "../../shared/texts/texts.js";
import { usualRule } from "../../shared/texts/usual.js";
import { along, atPly, firstComment, placeIn } from "../../shared/tree/places.js";
import { parseSgf } from "../../shared/tree/sgf.js";
import { emptyTree } from "../../shared/tree/tree.js";
import { toast } from "../../shared/widgets/notices.js";
import { AnalysisPage, shown } from "./analysis-page.js";
import { openDraft, randomKey } from "./drafts.js";
import { choice } from "./explorer/explorer.js";
import { exerciseOf } from "./practice/practice.js";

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
  const { draft, path, resting = true, solving = true } = history.state ?? {};
  /** @type {Sheet} */
  const sheet = (draft && openDraft(draft)) || (await sheetAt(address));
  const { root, study } = sheet;
  const page = new AnalysisPage(sheet);
  if (study) await recognised;
  const theirs = !!study && study.owner.id !== me().id;
  const exercise = theirs && solving && exerciseOf(sheet);
  sheet.linked = !!study;
  shown.resting = (!!study || choice.value.on) && resting;
  page.readOnly = theirs && !sheet.unsaved ? sheet : null;
  const usual = study ? firstComment(root) : atPly(root, Number.POSITIVE_INFINITY);
  const place = path ? along(root, path) : (placeIn(root, address) ?? usual);
  page.editor.goTo(exercise ? exercise.start : place);
  if (exercise) page.practise(exercise, "exercise");
  else page.keep();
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
    const { id, version, owner, exercise, name, tree } = await request("GET", path, {
      large: true,
    });
    return { ...sheetOf(parseSgf(tree)[0], name), study: { id, version, owner, exercise } };
  }
  const collection = address.get("collection");
  if (collection) {
    const game = new URLSearchParams({ game: address.get("number") ?? "1" });
    const path = `/collections/${encodeURIComponent(collection)}/record?${game}`;
    const [root] = parseSgf(await (await request("GET", path, { accept: "*/*" })).text());
    const names = [root.props.PB, root.props.PW].flatMap((name) => name ?? []).join(" – ");
    return sheetOf(root, names.slice(0, MAX_NAME));
  }
  const rule = RULES.find((each) => each === address.get("rule")) ?? usualRule;
  const size = SIZES.find((each) => `${each}` === address.get("size")) ?? USUAL_SIZE;
  return sheetOf(parseSgf(await recordAt(address))[0] ?? emptyTree(rule, size));
}
