// SGF as the server writes it. Any other file goes through the server first.
/** @import { Node, Properties } from "./tree.js" */
import { newNode } from "./tree.js";

const TOKEN = /([();])|([A-Z]+)|\[([^\\\]]*(?:\\.[^\\\]]*)*)\]/gs;
/** The server reads lines of a limited length. */
const VALUES_PER_LINE = 12;

/**
 * @param {string} text
 * @returns {Node[]} the root of each game
 */
export function parseSgf(text) {
  const file = newNode(null);
  /** @type {Node[]} */
  const forks = [];
  let node = file;
  let property = "";
  for (const [, mark, name, value] of text.matchAll(TOKEN)) {
    if (mark === "(") forks.push(node);
    else if (mark === ")") node = forks.pop() ?? file;
    else if (mark) {
      const child = newNode(node === file ? null : node);
      node.children.push(child);
      node = child;
    } else if (name) property = name;
    else node.props[property] = [...(node.props[property] ?? []), value.replace(/\\(.)/gs, "$1")];
  }
  return file.children;
}

/** @param {Node} root */
export function writeSgf(root) {
  const pieces = [];
  /** @type {(Node | string)[]} */
  const pending = [")\n", root, "("];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (typeof next === "string") {
      pieces.push(next);
      continue;
    }
    pieces.push(writeNode(next.props));
    if (next.children.length === 1) pending.push(next.children[0]);
    else for (const child of [...next.children].reverse()) pending.push(")", child, "(");
  }
  return pieces.join("");
}

/** @param {Properties} props */
export function writeNode(props) {
  /** @type {(value: string, i: number) => string} */
  const bracket = (value, i) =>
    `${i && i % VALUES_PER_LINE === 0 ? "\n" : ""}[${value.replace(/[[\]\\]/g, "\\$&")}]`;
  const written = Object.entries(props).map(
    ([name, values]) => name + values.map(bracket).join(""),
  );
  return `;${written.join("")}\n`;
}
