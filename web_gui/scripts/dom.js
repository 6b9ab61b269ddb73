const TYPING_MS = 250;

export const find = (selector, root = document) => root.querySelector(selector);

/** Strings among the children become text nodes, so nothing is ever parsed as HTML. */
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

export function button(className, label, onClick) {
  const node = element("button", className, label);
  node.type = "button";
  node.addEventListener("click", onClick);
  return node;
}

/** For remembered text, which may be in a script that runs from right to left. */
export const quoted = (...parts) => Object.assign(element(...parts), { dir: "auto" });

export function onEscape(node, leave) {
  node.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.isComposing) leave(event);
  });
}

/** `look` runs when the typing pauses, on Enter, and when the function returned is called. */
export function onLookup(form, look) {
  let typing;
  const lookNow = () => {
    clearTimeout(typing);
    look();
  };
  form.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(look, TYPING_MS);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    lookNow();
  });
  return lookNow;
}

export function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function icon(name, className = "") {
  const attributes = { class: `icon ${className}`, "aria-hidden": true };
  return shape("svg", attributes, shape("use", { href: `#icon-${name}` }));
}

export const fromTemplate = (selector) => find(selector).content.firstElementChild.cloneNode(true);

/** Rewriting equal text would drop the selection and make screen readers repeat it. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Setting `hidden` to what it is already would still have the browser work out styles again. */
export function setHidden(node, hidden) {
  node.toggleAttribute("hidden", Boolean(hidden));
}

export function setData(node, values) {
  for (const [key, value] of Object.entries(values)) {
    if (node.dataset[key] !== String(value)) node.dataset[key] = value;
  }
}

/** Moves only what is out of place, so that focus and open details survive. */
export function setChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export function announce(text) {
  const line = element("p", "", text);
  find("#announcer").append(line);
  setTimeout(() => line.remove(), 10_000);
}

export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    // A recording's type may have a comma in it.
    reader.onload = () => resolve(reader.result.slice(reader.result.lastIndexOf(",") + 1));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
