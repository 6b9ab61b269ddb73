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
}
