import { OWNER, aliasesOf, nameOf, relationOf } from "../facts/wording.js";

// The robot keeps these values as plain words. Drawn, they show who shares a town or a workplace.
const PLACES = new Set(["home", "origin", "employer", "school", "university"]);

/** The store matches names whatever their case. */
export const keyOf = (name) => name.toLowerCase();

/** Each has `edges`: a map from the entities that it points to, to the relations. */
export function entitiesOf({ facts, aliases }) {
  const entities = new Map();
  function entity(name) {
    const key = keyOf(name);
    if (!entities.has(key)) {
      const known = aliases.has(name);
      entities.set(key, {
        name,
        label: nameOf(name),
        aliases: aliasesOf(name, aliases),
        place: !known,
        edges: new Map(),
      });
    }
    return entities.get(key);
  }
  const link = (from, to, relation) =>
    from.edges.set(to, new Set(from.edges.get(to)).add(relation));

  for (const name of aliases.keys()) entity(name);
  for (const fact of facts) {
    if (PLACES.has(fact.relation) || entities.get(keyOf(fact.value))?.place === false) {
      link(entity(fact.subject), entity(fact.value), relationOf(fact));
    }
    const holder = holderOf(fact);
    if (holder && (holder === OWNER || aliases.has(holder)))
      link(entity(holder), entity(fact.subject), "has");
  }
  return [...entities.values()];
}

/** No fact points to one without a name, such as "your car" or "Ana's boss", but its words do. */
function holderOf({ subject, statement }) {
  const possessor = subject.match(/^(.+)'s /)?.[1];
  return (
    possessor ?? (subject !== OWNER && statement.startsWith(`Your ${subject}`) ? OWNER : undefined)
  );
}
