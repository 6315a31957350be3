// Keeps what the player is typing, and what they have unfolded, through every swap.

const offline = document.getElementById("offline");
const isPoll = ({ detail }) => detail.requestConfig.elt.id === "watch";
const isTyped = (form) => form.matches(".report, .result, .die");
// The ids of the forms that hold something typed and not yet saved.
const unsaved = new Set();

document.addEventListener("input", ({ target }) => target.form && unsaved.add(target.form.id));
document.addEventListener("click", ({ target }) => target.closest("[data-dismiss]")?.closest(".toasts").remove());

Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name) => name !== "open";
Idiomorph.defaults.callbacks.beforeNodeMorphed = (old) => !unsaved.has(old.id);
Idiomorph.defaults.callbacks.afterNodeRemoved = () => {
  for (const id of unsaved) if (!document.getElementById(id)) unsaved.delete(id);
};

document.addEventListener("htmx:configRequest", (event) => {
  const { id } = event.detail.elt;
  if (id !== "watch") return unsaved.delete(id);
  if (document.hidden) event.preventDefault();
  event.detail.parameters.version = document.getElementById("campaign").dataset.version;
});

document.addEventListener("htmx:beforeSwap", (event) => {
  const { requestConfig, shouldSwap, xhr } = event.detail;
  if (isPoll(event) || !shouldSwap) return;
  const form = requestConfig.elt;
  if (xhr.status !== 200) {
    // A refused form shows what was typed, so no later swap may put the saved values back.
    if (isTyped(form)) setTimeout(() => unsaved.add(form.id));
    return;
  }
  if (form.matches(".report, .result")) form.closest("details")?.removeAttribute("open");
  if (form.matches("#ready, #next, .result")) scrollTo(0, 0);
});

document.addEventListener("htmx:afterRequest", (event) => {
  const { status } = event.detail.xhr;
  const answered = [200, 204, 422].includes(status);
  // A poll that gets through says nothing about a tap that did not.
  if (isPoll(event) && status !== 404) return;
  const form = event.detail.requestConfig.elt;
  if (!answered && isTyped(form)) unsaved.add(form.id);
  offline.hidden = answered;
  offline.firstChild.textContent = status === 404
    ? "This link no longer works: the campaign was deleted, or the link replaced."
    : "The server did not confirm that. Check whether it shows, and if not, try again.";
});
