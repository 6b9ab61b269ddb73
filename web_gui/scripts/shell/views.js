/** A view is a link in the navigation, and rules for `body[data-view]` in styles/shell.css. */
export function followViews() {
  const links = [...document.querySelectorAll("nav a")];
  const show = () => {
    const current =
      links.find((link) => `${location.hash}/`.startsWith(`${link.hash}/`)) ?? links[0];
    document.body.dataset.view = current.dataset.view;
    for (const link of links) link.setAttribute("aria-current", link === current && "page");
  };
  addEventListener("hashchange", show);
  show();
}

/** Shows the tab of `view` that the address names. Returns its name, or null out of sight. */
export function turnTabs(view) {
  const tabs = [...document.querySelectorAll(`#${view} > .parts a`)];
  const chosen = tabs.find(({ hash }) => hash === location.hash) ?? tabs[0];
  for (const tab of tabs) tab.setAttribute("aria-current", tab === chosen && "page");
  for (const node of document.querySelectorAll(`#${view} > [data-part]`)) {
    node.hidden = node.dataset.part !== chosen.dataset.part;
  }
  // On a narrow phone the tabs scroll.
  chosen.parentElement.scrollLeft = chosen.offsetLeft - chosen.parentElement.clientWidth / 2;
  return document.body.dataset.view === view ? chosen.dataset.part : null;
}

/** iOS slides the page up under its keyboard, which would take Stop off the screen. */
export function followViewport() {
  const fit = () => {
    const { height, offsetTop, scale } = visualViewport;
    const covered = scale < 1.01 && height < document.documentElement.clientHeight - 1;
    document.body.style.height = covered ? `${height}px` : "";
    document.body.style.top = covered ? `${offsetTop}px` : "";
  };
  visualViewport.addEventListener("resize", fit);
  visualViewport.addEventListener("scroll", fit);

  // `body:has(…)` would search the whole transcript at every change to the page.
  for (const type of ["focusin", "focusout"]) {
    addEventListener(type, ({ target, relatedTarget }) => {
      const focused = type === "focusin" ? target : relatedTarget;
      document.body.toggleAttribute("data-typing", Boolean(focused?.closest("#composer")));
    });
  }
}
