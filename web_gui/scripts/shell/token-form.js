import { find } from "../dom.js";

export function showTokenForm(link) {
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
    form.hidden = link.open;
    document.body.toggleAttribute("data-locked", !link.open);
    if (link.open) return form.reset();
    problem.textContent = link.tokens.anyRefused ? "That token was not accepted." : "";
    problem.dataset.level = "error";
    input.focus();
    input.select();
  });
}
