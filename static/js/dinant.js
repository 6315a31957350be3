// What a battle's page adds to multiplayer.js and drafts.js: it shows each answer, and clears used dice.

{
  const entry = document.getElementById("entry");
  const unfold = (element) => element.closest("details")?.setAttribute("open", "");
  const askForOdds = () => entry.dispatchEvent(new Event("input"));
  let bandsForm = null;

  // After a reload, or a move from beside the results, half-typed bands must not be out of sight.
  const unfoldBands = () => {
    const form = document.getElementById("bands-form");
    if (form !== bandsForm && drafts.of(form)) unfold(form);
    bandsForm = form;
  };
  unfoldBands();
  document.addEventListener("drafts-shown", unfoldBands);

  document.getElementById("clear")?.addEventListener("click", () => drafts.forget(entry));

  document.addEventListener("tapped", ({ detail: { source, status } }) => {
    const refused = status === 422;
    if (source === entry && status === 200) {
      // If the next combat is already being typed, it must not get this one's dice.
      for (const rollIt of entry.querySelectorAll('.dice [value=""]')) rollIt.checked = true;
      if (drafts.of(entry)) drafts.keep(entry.querySelector(".dice input"));
      askForOdds();
    }
    // The combat form is swapped only when it was the one sent, so its old errors would stay.
    if (!refused || source !== entry) entry.querySelector(".faults")?.remove();
    const answer = document.querySelector(refused ? ".faults" : "#latest");
    if (!answer) return;
    unfold(answer);
    answer.focus({ preventScroll: true });
    answer.scrollIntoView({ block: "nearest" });
  });

  // Once htmx is listening.
  if (drafts.of(entry)) addEventListener("load", askForOdds);
}
