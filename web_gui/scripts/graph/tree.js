import { OWNER } from "../facts/wording.js";
import { keyOf } from "./entities.js";

/**
 * The graph unfolded into trees, the owner's first, so that no two lines cross. An entity branches
 * where it is first reached. Any other edge to it ends in a leaf that is a `repeat`.
 */
export function unfold(entities) {
  const pointedTo = new Set(entities.flatMap(({ edges }) => [...edges.keys()]));
  const reached = new Set();
  const reach = (entity, relations = []) => {
    const repeat = reached.has(entity);
    reached.add(entity);
    return { entity, relation: [...relations].join(", "), repeat, children: [] };
  };
  const roots = [];
  const turn = (entity) => (entity.name === OWNER ? -1 : Number(pointedTo.has(entity)));
  for (const entity of [...entities].sort((one, other) => turn(one) - turn(other))) {
    if (reached.has(entity)) continue;
    const queue = [reach(entity)];
    roots.push(queue[0]);
    for (const node of queue) {
      node.children = Array.from(node.entity.edges, (edge) => reach(...edge));
      queue.push(...node.children.filter(({ repeat }) => !repeat));
    }
  }
  return roots;
}

/** The entities that have these words in their name or an alias, with the ways to and from them. */
export function matching(nodes, words) {
  return nodes.flatMap((node) => {
    const names = keyOf([node.entity.label, ...node.entity.aliases].join(" "));
    if (
      keyOf(words)
        .split(/\s+/)
        .every((word) => names.includes(word))
    )
      return [node];
    const children = matching(node.children, words);
    return children.length ? [{ ...node, children }] : [];
  });
}

/** The `count` nodes that are nearest to the roots, the first tree's before the next one's. */
export function nearest(roots, count) {
  const kept = new Set(roots.flatMap((root) => breadthFirst([root])).slice(0, count));
  const prune = (nodes) =>
    nodes
      .filter((node) => kept.has(node))
      .map((node) => ({ ...node, children: prune(node.children) }));
  return prune(roots);
}

export function breadthFirst(roots) {
  const queue = [...roots];
  for (const { children } of queue) queue.push(...children);
  return queue;
}
