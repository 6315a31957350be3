// The PDF's paper and parts are remembered in this browser, and a choice closes its panel.
const choices = document.querySelector("#pdf-choices");

try {
  const chosen = JSON.parse(localStorage.getItem("pdf-choices"));
  for (const input of chosen && choices ? choices.querySelectorAll("input[name]") : []) {
    input.checked = chosen.includes(input.value);
  }
} catch {
  // Storage is switched off, so the defaults stand.
}

choices?.addEventListener("submit", () => {
  choices.hidePopover?.();
  try {
    localStorage.setItem("pdf-choices", JSON.stringify([...new FormData(choices).values()]));
  } catch {
    // Likewise.
  }
});

document.querySelector("#exports")?.addEventListener("click", ({ target, currentTarget }) => {
  if (target.closest("a")) currentTarget.hidePopover?.();
});
