// Keeps what the player is typing through every swap, and saves orders as they are chosen.

// The ids of the forms that hold something typed and not yet saved.
const unsaved = new Set();

Idiomorph.defaults.callbacks.beforeNodeMorphed = (old) => !unsaved.has(old.id);
Idiomorph.defaults.callbacks.afterNodeRemoved = () => {
  for (const id of unsaved) if (!document.getElementById(id)) unsaved.delete(id);
};

document.addEventListener("input", ({ target }) => target.form && unsaved.add(target.form.id));
document.addEventListener("change", ({ target }) => target.closest(".orders")?.requestSubmit());
document.addEventListener("submit", ({ target }) => unsaved.delete(target.id));

document.addEventListener("tapped", ({ detail: { source: form, status } }) => {
  if (status !== 200) {
    // A refused form shows what was typed, so no later swap may put the saved values back.
    if (form.matches(".report, .result, .die")) unsaved.add(form.id);
    return;
  }
  if (form.matches(".report, .result")) form.closest("details")?.removeAttribute("open");
  if (form.matches("#ready, #next, .result")) scrollTo(0, 0);
});
