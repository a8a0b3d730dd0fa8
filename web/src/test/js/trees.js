// Trees of variations for tests: written as SGF on one line, or grown at random.
import { parseSgf, writeSgf } from "#js/shared/tree/sgf.js";
import { emptyTree, newNode, spell } from "#js/shared/tree/tree.js";

export const tree = (sgf) => parseSgf(sgf)[0];

export const oneLine = (root) => writeSgf(root).replaceAll("\n", "");

export const sheet = (sgf, facts) => ({
  root: tree(sgf),
  name: "Study",
  key: "key",
  study: null,
  unsaved: false,
  ...facts,
});

/** Gives a function that draws whole numbers below its argument, the same ones for one seed. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

const AWKWARD = [..."[]\\();: \n\tB한😀"];

export const randomText = (below) =>
  Array.from({ length: below(8) }, () => AWKWARD[below(AWKWARD.length)]).join("");

export const randomPoint = (below) => ({ row: below(15) + 1, col: below(15) + 1 });

export function randomTree(below) {
  const nodes = [emptyTree("renju", 15)];
  const point = () => spell(randomPoint(below));
  for (let count = below(40); count > 0; count--) {
    const parent = nodes[below(nodes.length)];
    const node = newNode(parent, {
      [below(2) ? "B" : "W"]: [below(10) ? point() : ""],
      C: [randomText(below)],
      LB: [`${point()}:${randomText(below)}`],
      TR: Array.from({ length: below(30) + 1 }, point),
    });
    parent.children.push(node);
    nodes.push(node);
  }
  return nodes[0];
}
