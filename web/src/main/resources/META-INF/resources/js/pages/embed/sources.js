// What an embed shows: a game, a study or the moves in its address, each as a tree.
/** @import { Game, Line, Player, Point, Rule } from "../../shared/net/types.js" */
/** @import { Node } from "../../shared/tree/tree.js" */
import { Problem } from "../../shared/net/api.js";
import { t } from "../../shared/texts/texts.js";
import { atPly, firstComment, placeIn, placeOf } from "../../shared/tree/places.js";
import { parseSgf } from "../../shared/tree/sgf.js";
import {
  allNodes,
  emptyTree,
  newNode,
  pathTo,
  positionAt,
  propertiesOf,
  sizeOf,
} from "../../shared/tree/tree.js";
import { follow } from "./live.js";

/**
 * @typedef {object} Exhibit
 * @property {Node} node the position on show
 * @property {string} title
 * @property {string} about
 * @property {string} link to the site's own page
 * @property {string} [invitation] that link's text, if not the usual
 * @property {boolean} [hasComments] or variations, for which it keeps room
 * @property {(node: Node) => Point[][]} winsAt
 */

/** @type {(path: string, address: URLSearchParams, onChange: () => void) => Promise<Exhibit>} */
export function exhibitAt(path, address, onChange) {
  const [, , kind, id] = path.split("/");
  if (kind === "g") return gameExhibit(id, address, onChange);
  return kind ? studyExhibit(id, address, onChange) : movesExhibit(address, onChange);
}

/**
 * Unlike the site's own requests, it sends no cookie.
 * @type {(path: string, body?: string) => Promise<Response>}
 */
async function ask(path, body) {
  const method = body === undefined ? "GET" : "POST";
  const answer = await fetch(`/api/v1${path}`, { method, body, credentials: "omit" }).catch(
    () => null,
  );
  if (answer?.ok) return answer;
  const fault = await answer?.json().catch(() => null);
  throw new Problem(fault?.code ? fault : { code: "offline" });
}

/** @param {Node} root as the server writes it */
const ruleOf = (root) => /** @type {Rule} */ (root.props.RU[0].toLowerCase());

/** @param {Player | null} player */
function nameOf(player) {
  if (!player) return t("seat.free");
  if (player.computer) return t("seat.computer", { level: player.computer });
  return player.name || t("player.anonymous");
}

/** @param {Game} game */
function standing({ result, turn }) {
  if (!result) return turn ? t(`status.${turn}`) : t("status.waiting");
  const { winner, reason } = result;
  if (!winner) return t(reason === "forfeit" ? "reason.nobody-came" : `reason.${reason}`);
  const loser = t(winner === "black" ? "color.white" : "color.black");
  return `${t(`outcome.${winner}`)}: ${t(`reason.${reason}`, { winner: t(`color.${winner}`), loser })}`;
}

/** @type {(id: string, address: URLSearchParams, onChange: () => void) => Promise<Exhibit>} */
async function gameExhibit(id, address, onChange) {
  /** @type {Game} */
  const first = await (await ask(`/games/${id}`)).json();
  const exhibit = gameAt(first, Number.POSITIVE_INFINITY);
  exhibit.node = placeIn(pathTo(exhibit.node)[0], address) ?? exhibit.node;
  if (!first.result)
    follow(id, (game, connected) => {
      // Whoever looks at an earlier move stays there.
      const { node } = exhibit;
      const ply = node.children.length ? positionAt(node).plies : Number.POSITIVE_INFINITY;
      Object.assign(exhibit, gameAt(game ?? first, ply), connected ? {} : { about: t("offline") });
      onChange();
    });
  return exhibit;
}

/** @type {(game: Game, ply: number) => Exhibit} */
function gameAt(game, ply) {
  const root = emptyTree(game.rule, game.size);
  let last = root;
  for (const [i, point] of game.moves.entries()) {
    last.children.push(newNode(last, propertiesOf({ color: i % 2 ? "white" : "black", point })));
    last = last.children[0];
  }
  const five = game.result?.line;
  return {
    node: atPly(root, ply),
    title: `${nameOf(game.players.black)} – ${nameOf(game.players.white)}`,
    about: standing(game),
    link: `/g/${game.id}`,
    winsAt: (node) => (node === last && five?.length ? [five] : []),
  };
}

/** @type {(id: string, address: URLSearchParams, onChange: () => void) => Promise<Exhibit>} */
async function studyExhibit(id, address, onChange) {
  const { name, owner, exercise, tree } = await (await ask(`/studies/${id}?tree=sgf`)).json();
  const [root] = parseSgf(tree);
  const exhibit = {
    ...treeExhibit(root, onChange),
    title: name,
    about: t("embed.by", { name: nameOf(owner) }),
    link: `/analysis?study=${id}`,
  };
  if (!exercise) return { ...exhibit, node: placeIn(root, address) ?? firstComment(root) };
  // An exercise ends where its answers begin.
  const start = atPly(root, exercise.ply);
  for (const node of pathTo(start)) node.children = node === start ? [] : [node.children[0]];
  for (const name of ["LB", "TR", "CR", "SQ", "MA"]) delete start.props[name];
  return { ...exhibit, node: start, invitation: t("embed.solve") };
}

/** @type {(address: URLSearchParams, onChange: () => void) => Promise<Exhibit>} */
async function movesExhibit(address, onChange) {
  const hints = new URLSearchParams([...address].filter(([name]) => /^(rule|size)$/.test(name)));
  const moves = address.get("moves") || "(;)";
  const [root] = parseSgf(
    await (await ask(`/records/convert?to=sgf&charset=UTF-8&${hints}`, moves)).text(),
  );
  const node = placeIn(root, address) ?? atPly(root, Number.POSITIVE_INFINITY);
  const { PB: [black] = [], PW: [white] = [] } = root.props;
  return {
    ...treeExhibit(root, onChange),
    node,
    title: black && white ? `${black} – ${white}` : t("brand"),
    about: `${t(`rule.${ruleOf(root)}`)} · ${sizeOf(root)}×${sizeOf(root)}`,
    link: `/analysis#${hints}&${new URLSearchParams({ moves })}&${placeOf(node)}`,
  };
}

/**
 * The browser knows no rules, so the server is asked who has won at the end of a line.
 * @type {(root: Node, onChange: () => void) => Pick<Exhibit, "hasComments" | "winsAt">}
 */
function treeExhibit(root, onChange) {
  /** @type {WeakMap<Node, Point[][]>} */
  const wins = new WeakMap();
  /** @param {Node} node */
  const judge = async (node) => {
    const size = sizeOf(root);
    const board = Array.from({ length: size }, () => Array(size).fill(0));
    for (const { row, col, color } of positionAt(node).stones)
      board[row - 1][col - 1] = color === "black" ? 1 : 2;
    const rule = ruleOf(root);
    /** @type {{lines: Line[]}} */
    const { lines } = await (await ask("/check", JSON.stringify({ board, rule }))).json();
    wins.set(
      node,
      lines.map(({ stones }) => stones),
    );
    onChange();
  };
  return {
    hasComments: allNodes(root).some(({ props, children }) => props.C || children.length > 1),
    winsAt(node) {
      if (!node.children.length && !wins.has(node)) {
        wins.set(node, []);
        judge(node).catch(() => wins.delete(node));
      }
      return wins.get(node) ?? [];
    },
  };
}
