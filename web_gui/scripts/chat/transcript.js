import { announce, find, setChildren, setHidden, setText } from "../dom.js";
import { identity } from "../shell/identity.js";
import { Scrolling } from "./scrolling.js";
import { TurnView } from "./turn-view.js";

export function showTranscript({ conversation, history, composer, body }) {
  const list = find("#turns");
  const scrolling = new Scrolling();
  const views = new WeakMap();
  const actions = {
    cancel(turn) {
      conversation.cancel(turn);
      composer.focus();
    },
    retry(turn) {
      conversation.retry(turn);
      composer.focus();
    },
    good: (turn) => conversation.rate(turn, 1),
    bad: (turn) => conversation.rate(turn, -1),
    edit(turn) {
      conversation.withdraw(turn);
      composer.restore(turn);
    },
  };

  function renderTurn(turn, previous) {
    if (!views.has(turn)) views.set(turn, new TurnView(turn, actions));
    const view = views.get(turn);
    view.render();
    view.stampAfter(previous);
    return view.root;
  }

  function renderList() {
    const roots = conversation.turns.map((turn, index, turns) => renderTurn(turn, turns[index - 1]));
    scrolling.holding(list.firstElementChild, () => setChildren(list, roots));
    renderEnds();
  }

  function renderEnds() {
    setHidden(find("#welcome"), !history.loaded || conversation.turns.length > 0);
    if (!history.hasOlder && document.activeElement === find("#older")) find("#scroller").focus();
    setHidden(find("#older"), !history.hasOlder);
    setText(find("#older"), history.loadingOlder ? "Loading…" : "Show earlier messages");
  }

  conversation.on("list", renderList);
  // Only the new turn, as a long transcript would otherwise hold up the first token.
  conversation.on("added", (turn) => {
    list.append(renderTurn(turn, conversation.turns.at(-2)));
    renderEnds();
  });
  conversation.on("turn", (turn) => views.get(turn).render());
  conversation.on("sent", () => scrolling.follow());
  // Whole replies only: a screen reader cannot keep up with tokens.
  conversation.on("ended", ({ error, cancelled, reply }) => {
    announce(error || (cancelled ? "Cancelled." : `${identity.name}: ${reply}`));
  });
  history.on("change", renderEnds);
  identity.on("change", () => {
    for (const turn of conversation.turns) views.get(turn).invalidate();
    renderList();
  });
  body.on("state", () => setHidden(find("#suggestions"), false));

  find("#older").addEventListener("click", () => history.loadOlder());
  for (const suggestion of find("#suggestions").children) {
    suggestion.addEventListener("click", () => {
      conversation.send(suggestion.textContent);
      composer.focus();
    });
  }
  renderList();
}
