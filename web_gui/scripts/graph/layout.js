export const BOX_HEIGHT = 36;
// From a box to the trunk that its edges share.
export const STEM = 12;

const ROW = 44;
const MARGIN = 8;
const PADDING = 11;
const LABEL_ROOM = 24;
const LONGEST_TEXT = 24;
// A box stays near the top of a long branch, where it is in sight when the branch begins.
const MOST_DROP = 4 * ROW;
// As in styles/graph.css.
const FONTS = { name: "600 13px", aliases: "11px", relation: "11px" };

const ruler = document.createElement("canvas").getContext("2d");

/** Boxes in reading order, left to right by depth, with a row for each leaf so that none overlap. */
export function layOut(roots) {
  const family = getComputedStyle(document.body).fontFamily;
  const boxes = [];
  let rows = 0;

  function widthOf(texts, kind) {
    ruler.font = `${FONTS[kind]} ${family}`;
    return Math.ceil(ruler.measureText(texts[kind]).width);
  }

  function place(node, parent) {
    const { label, aliases } = node.entity;
    const texts = {
      name: cut(label),
      aliases: cut(aliases.join(", ")),
      relation: cut(node.relation),
    };
    const width = Math.max(widthOf(texts, "name"), widthOf(texts, "aliases")) + 2 * PADDING;
    const lead = parent ? STEM + widthOf(texts, "relation") + LABEL_ROOM : 0;
    const box = { ...node, parent, texts, width, lead };
    boxes.push(box);
    const below = node.children.map((child) => place(child, box).y);
    box.y = below.length
      ? Math.min((below[0] + below.at(-1)) / 2, below[0] + MOST_DROP)
      : MARGIN + ROW * (rows++ + 0.5);
    return box;
  }
  for (const root of roots) place(root, null);

  // Siblings line up. A parent comes before its children, so its place is known.
  const leads = new Map();
  for (const { parent, lead } of boxes) leads.set(parent, Math.max(lead, leads.get(parent) ?? 0));
  for (const box of boxes) {
    box.x = box.parent ? box.parent.x + box.parent.width + leads.get(box.parent) : MARGIN;
  }
  const width = Math.max(0, ...boxes.map((box) => box.x + box.width)) + MARGIN;
  return { boxes, width, height: rows * ROW + 2 * MARGIN };
}

function cut(text) {
  const letters = [...text];
  return letters.length > LONGEST_TEXT ? `${letters.slice(0, LONGEST_TEXT - 1).join("")}…` : text;
}
