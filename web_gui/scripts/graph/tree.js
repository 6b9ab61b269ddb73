import { OWNER, aliasesOf, nameOf, relationOf } from "../facts/wording.js";

/** The store matches names whatever their case. */
export const keyOf = (name) => name.toLowerCase();

/**
 * The graph unfolded into trees, the owner's first, so that no two lines cross. An entity branches
 * where it is first reached. Any other edge to it ends in a leaf that is a `repeat`.
 */
export function unfold({ facts, aliases }) {
  const entities = new Map();
  for (const name of [OWNER, ...aliases.keys()]) {
    entities.set(keyOf(name), { name, label: nameOf(name), aliases: aliasesOf(name, aliases), edges: new Map() });
  }
  const pointedTo = new Set();
  for (const fact of facts) {
    const [from, to] = [fact.subject, fact.value].map((name) => entities.get(keyOf(name)));
    if (!from || !to) continue;
    from.edges.set(to, [...(from.edges.get(to) ?? []), relationOf(fact)]);
    if (to.name !== OWNER) pointedTo.add(to);
  }
  if (!aliases.has(OWNER)) entities.delete(OWNER);

  const reached = new Set();
  const reach = (entity, relations = []) => {
    const repeat = reached.has(entity);
    reached.add(entity);
    return { entity, relation: relations.join(", "), repeat, children: [] };
  };
  const roots = [];
  const sourcesFirst = [...entities.values()].sort((one, other) => pointedTo.has(one) - pointedTo.has(other));
  for (const entity of sourcesFirst) {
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
    if (keyOf(words).split(/\s+/).every((word) => names.includes(word))) return [node];
    const children = matching(node.children, words);
    return children.length ? [{ ...node, children }] : [];
  });
}

/** The `count` nodes that are nearest to the roots, the first tree's before the next one's. */
export function nearest(roots, count) {
  const kept = new Set(roots.flatMap((root) => breadthFirst([root])).slice(0, count));
  const prune = (nodes) =>
    nodes.filter((node) => kept.has(node)).map((node) => ({ ...node, children: prune(node.children) }));
  return prune(roots);
}

export function breadthFirst(roots) {
  const queue = [...roots];
  for (const { children } of queue) queue.push(...children);
  return queue;
}
