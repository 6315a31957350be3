// Keeps a battle's page in step with the other device, without disturbing what is being typed.

const { callbacks } = Idiomorph.defaults;
const unreached = document.getElementById("unreached");
const revision = () => document.getElementById("now").dataset.revision;
let shown = revision();

callbacks.beforeAttributeUpdated = (name, node) =>
  !(["open", "value", "checked"].includes(name) && node.matches(".live :is(details, input:not([type=hidden]))"));
// A slow poll must not put back what a move has since changed.
callbacks.beforeNodeMorphed = (old, now) =>
  !old.dataset?.revision || Number(now.dataset.revision) >= Number(old.dataset.revision);

document.getElementById("poll").addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden) event.preventDefault();
});

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  // For the odds, the poll says when the server is out of reach.
  if (requestConfig.elt.id === "chances") return;
  const answered = [200, 204, 422].includes(xhr.status);
  const moved = requestConfig.verb === "post";
  if (moved || !unreached.dataset.moved) {
    unreached.hidden = answered;
    unreached.dataset.moved = moved && !answered ? "yes" : "";
    unreached.textContent = xhr.status === 404
      ? "This link no longer works: the battle was deleted, or the link replaced."
      : "Rivoli didn’t answer. What you typed is still here: try again.";
  }
  if (shown !== revision()) htmx.trigger(document.body, "moved");
  shown = revision();
  if (!moved || !answered) return;
  const refused = xhr.status === 422;
  if (!refused || requestConfig.elt.id !== "entry") document.querySelector("#entry .faults")?.remove();
  const said = document.querySelector(refused ? ".faults" : "#latest");
  said?.focus({ preventScroll: true });
  said?.scrollIntoView({ block: "nearest" });
});
