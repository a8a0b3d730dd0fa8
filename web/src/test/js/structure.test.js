// Pages stand on shared code, and shared code stands in layers.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const ROOT = new URL("../../main/resources/META-INF/resources/js/", import.meta.url);
const IMPORT = /(?:from |import |import\()"(\.\.?\/[^"]+\.js|\/js\/[^"]+)"/g;
const COMMENT = /\/\*\*.*?\*\//gs;

const files = readdirSync(ROOT, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".js"));

/** Each import as [from, to], whether it is static, on demand, or of types in a comment. */
const importsIn = (file, code) =>
  [...code.matchAll(IMPORT)].map(([, path]) => [
    file,
    posix.resolve("/js", posix.dirname(file), path).slice("/js/".length),
  ]);

const read = (file) => readFileSync(new URL(file, ROOT), "utf8");
const imports = files.flatMap((file) => importsIn(file, read(file)));
const importsOfCode = files.flatMap((file) => importsIn(file, read(file).replace(COMMENT, "")));

const folderOf = (file) => file.split("/").slice(0, 2).join("/");
const betweenFolders = (edges) => edges.filter(([from, to]) => folderOf(from) !== folderOf(to));
const intoPages = (edges) => betweenFolders(edges).filter(([, to]) => !to.startsWith("shared/"));

/** The edges that are left once all that lead into no cycle, or out of none, are taken away. */
function cyclesIn(edges) {
  const [starts, ends] = [0, 1].map((side) => new Set(edges.map((edge) => edge[side])));
  const left = edges.filter(([from, to]) => ends.has(from) && starts.has(to));
  return left.length < edges.length ? cyclesIn(left) : [...new Set(left.map(String))];
}

test("every module is in a page's folder or in a shared one", () => {
  const others = files.filter((file) => !/^(pages|shared)\/[^/]+\//.test(file));
  assert.deepEqual(others, ["boot.js"]);
});

test("no module imports from a page that it is not part of", () => {
  assert.deepEqual(intoPages(imports), []);
});

test("no shared folders import each other in a cycle", () => {
  assert.deepEqual(cyclesIn(betweenFolders(imports).map((edge) => edge.map(folderOf))), []);
});

test("no modules import each other's code in a cycle", () => {
  assert.deepEqual(cyclesIn(importsOfCode), []);
});

test("every module is loaded by a page, or holds only types", () => {
  const imported = new Set(importsOfCode.map(([, to]) => to));
  const isExempt = (file) => /^boot\.js$|^pages\/[^/]+\/main\.js$|\/types\.js$/.test(file);
  assert.deepEqual(
    files.filter((file) => !imported.has(file) && !isExempt(file)),
    [],
  );
});

test("these checks see each kind of import, and a cycle", () => {
  const code = `
    /** @import { A } from "../../pages/a/types.js" */
    import "../../pages/b/effect.js";
    import { c } from "/js/pages/c/main.js";
    import { fine } from "../net/api.js";
    const d = await import("../../pages/d/main.js");`;
  assert.deepEqual(
    intoPages(importsIn("shared/board/board.js", code)).map(([, to]) => folderOf(to)),
    ["pages/a", "pages/b", "pages/c", "pages/d"],
  );
  const edges = ["ab", "bc", "cb", "cd"].map((edge) => [...edge]);
  assert.deepEqual(cyclesIn(edges), ["b,c", "c,b"]);
});
