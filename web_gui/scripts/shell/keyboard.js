import { find } from "../dom.js";

/** Ways past the transcript and the lists, which can hold hundreds of stops for the Tab key. */
export function followKeyboard() {
  let focusedBefore;
  // While capturing, so that nothing on the page can keep the key from Stop.
  addEventListener("keydown", onEscapeFirst, { capture: true });
  addEventListener("keydown", onEscapeLast);

  function onEscapeFirst(event) {
    focusedBefore = document.activeElement;
    if (event.key !== "Escape" || !event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    find("#stop").click();
    find("#stop").focus();
  }

  function onEscapeLast(event) {
    if (event.key !== "Escape" || event.isComposing || event.repeat) return;
    // What Escape closes gives the focus back to its opener, and the browser empties a search field.
    const closed = event.defaultPrevented || document.activeElement !== focusedBefore;
    const clears = event.target.type === "search" && event.target.value;
    if (!closed && !clears) find('nav [aria-current="page"]').focus();
  }

  for (const link of document.querySelectorAll("nav a, #mission-line")) {
    link.addEventListener("click", (event) => {
      const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
      if (event.detail > 0 || modified) return;
      const view = link.hash.slice("#/".length);
      const enter = () => find(view === "chat" ? "#message" : `#${view}`).focus();
      if (link.hash === location.hash) setTimeout(enter);
      else addEventListener("hashchange", enter, { once: true });
    });
  }
}
