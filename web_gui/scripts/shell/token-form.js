import { find } from "../dom.js";

export function showTokenForm(link, composer) {
  const form = find("#token-form");
  const input = find("#token");
  const problem = find("#token-problem");

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    problem.textContent = "Checking…";
    problem.dataset.level = "unknown";
    link.unlock(input.value.trim());
  });

  link.on("state", () => {
    // The form stays while a token is being checked.
    if (link.state === "closed") return;
    const asked = !form.hidden;
    form.hidden = link.open;
    document.body.toggleAttribute("data-locked", !link.open);
    if (link.open && asked) composer.focus();
    if (link.open) return form.reset();
    problem.textContent = link.tokens.anyRefused ? "That token was not accepted." : "";
    problem.dataset.level = "error";
    input.focus();
    input.select();
  });
}
