import { capitalised } from "../dom.js";
import { date } from "../time.js";

export const OWNER = "user";

export const nameOf = (entity) => (entity === OWNER ? "You" : capitalised(entity));

/** Without those that only repeat the name, which "my sister" does until she has one. */
export function aliasesOf(entity, aliases) {
  if (entity === OWNER) return [];
  return (aliases.get(entity) ?? []).filter(
    (alias) => alias.toLowerCase() !== entity.toLowerCase(),
  );
}

/** Such as "Ana · my sister". */
export function titleOf(entity, aliases) {
  return [nameOf(entity), aliasesOf(entity, aliases).join(", ")].filter(Boolean).join(" · ");
}

export const relationOf = ({ relation }) => relation.replaceAll("_", " ");

/** When it held, in the owner's days. */
export function held({ valid_from: from, valid_until: until }) {
  const [first, last] = [from, until].map((at) => at && date(Date.parse(at)));
  if (!last) return `Since ${first}`;
  return first === last ? first : `${first} – ${last}`;
}
