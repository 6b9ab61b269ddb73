import { find, shape } from "../dom.js";
import { OWNER } from "../facts/wording.js";
import { BOX_HEIGHT, STEM, layOut } from "./layout.js";

const BEND = 8;

/** The graph as SVG. It is one stop for Tab, and the arrow keys move within it. */
export class Drawing {
  #svg = find("#graph-drawing");
  #boxes = [];
  /** The box that Tab leads to. */
  #current = null;
  #onChoose;

  constructor(onChoose) {
    this.#onChoose = onChoose;
    this.#svg.addEventListener("keydown", (event) => this.#press(event));
  }

  render(roots) {
    const focused = this.#svg.contains(document.activeElement);
    const { boxes, width, height } = layOut(roots);
    this.#svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.#svg.style.setProperty("--width", `${width}px`);
    for (const box of boxes) {
      box.node = boxShape(box);
      box.edge = box.parent && edgeShape(box);
      box.node.addEventListener("click", () => this.#choose(box));
    }
    find(".edges", this.#svg).replaceChildren(...boxes.map(({ edge }) => edge).filter(Boolean));
    find(".entities", this.#svg).replaceChildren(...boxes.map(({ node }) => node));
    this.#boxes = boxes;
    this.#rest(boxes.find((box) => wayTo(box) === wayTo(this.#current)) ?? boxes[0]);
    if (focused) this.focus({ preventScroll: true });
  }

  mark(name) {
    for (const { entity, parent, node, edge } of this.#boxes) {
      node.setAttribute("aria-pressed", entity.name === name);
      edge?.classList.toggle("chosen", entity.name === name || parent.entity.name === name);
    }
  }

  focus(options) {
    (this.#current?.node ?? find("#graph")).focus(options);
  }

  #choose(box) {
    this.#rest(box);
    this.#onChoose(box.entity.name);
    // The facts take some of the drawing's room.
    box.node.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #rest(box) {
    this.#current?.node.setAttribute("tabindex", -1);
    this.#current = box;
    box?.node.setAttribute("tabindex", 0);
  }

  #press(event) {
    if (!this.#current || event.altKey || event.ctrlKey || event.metaKey) return;
    const at = this.#boxes.indexOf(this.#current);
    const moves = {
      ArrowDown: this.#boxes[at + 1],
      ArrowUp: this.#boxes[at - 1],
      ArrowLeft: this.#current.parent,
      ArrowRight: this.#boxes.find(({ parent }) => parent === this.#current),
      Home: this.#boxes[0],
      End: this.#boxes.at(-1),
    };
    if (event.key === "Enter" || event.key === " ") {
      this.#choose(this.#current);
    } else if (event.key in moves) {
      this.#rest(moves[event.key] ?? this.#current);
      this.focus();
    } else {
      return;
    }
    event.preventDefault();
  }
}

const wayTo = (box) => JSON.stringify([box?.parent?.entity.name, box?.entity.name]);

function boxShape({ entity, relation, parent, repeat, texts, x, y, width }) {
  const names = [entity.label, ...entity.aliases].join(", ");
  const line = (kind, offset) =>
    shape("text", { class: kind, x: width / 2, y: offset }, texts[kind]);
  const kinds = ["entity", repeat && "repeat", entity.name === OWNER && "owner"].filter(Boolean);
  return shape(
    "g",
    { class: kinds.join(" "), role: "button", tabindex: -1, transform: `translate(${x} ${y})` },
    shape("title", {}, parent ? `${names} (${parent.entity.label}: ${relation})` : names),
    shape("rect", { y: -BOX_HEIGHT / 2, width, height: BOX_HEIGHT, rx: entity.place ? 4 : 13 }),
    ...(texts.aliases ? [line("name", -6), line("aliases", 8)] : [line("name", 0)]),
  );
}

function edgeShape({ parent, texts, x, y }) {
  const start = parent.x + parent.width;
  const trunk = start + STEM;
  const bend = Math.max(-BEND, Math.min(BEND, y - parent.y));
  const d = `M${start} ${parent.y}H${trunk}V${y - bend}q0 ${bend} ${BEND} ${bend}H${x - 2}`;
  return shape(
    "g",
    { class: "edge", "aria-hidden": true },
    shape("path", { d, "marker-end": "url(#arrow)" }),
    shape("text", { class: "relation", x: trunk + BEND + 2, y: y - 6 }, texts.relation),
  );
}
