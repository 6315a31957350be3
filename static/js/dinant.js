// What a battle's page adds to multiplayer.js: it keeps what is being typed, and moves the focus.

{
  const { callbacks } = Idiomorph.defaults;
  const mayUpdate = callbacks.beforeAttributeUpdated;
  const isTyped = (name, node) =>
    ["value", "checked"].includes(name) && node.matches(".live input:not([type=hidden])");
  callbacks.beforeAttributeUpdated = (name, node) => mayUpdate(name, node) && !isTyped(name, node);

  document.addEventListener("tapped", ({ detail: { source, status } }) => {
    const refused = status === 422;
    // The combat form is swapped only when it was the one sent, so its old errors would stay.
    if (!refused || source.id !== "entry") document.querySelector("#entry .faults")?.remove();
    const answer = document.querySelector(refused ? ".faults" : "#latest");
    answer?.focus({ preventScroll: true });
    answer?.scrollIntoView({ block: "nearest" });
  });
}
