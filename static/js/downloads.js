// The PDF's paper and parts are remembered in this browser, and a choice closes its panel.
const choices = document.querySelector("#pdf-choices");

function closePanel(panel) {
  panel.hidePopover?.();
  panel.classList.remove("open");
}

if (!("hidePopover" in document.body)) {
  const closeAll = () => document.querySelectorAll(".downloads").forEach(closePanel);
  document.documentElement.classList.add("no-popovers");
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeAll());
  document.addEventListener("click", ({ target }) => {
    const id = target.closest("[popovertarget]")?.getAttribute("popovertarget");
    const isInside = target.closest(".downloads");
    if (id || !isInside) closeAll();
    if (id && !isInside) document.getElementById(id).classList.add("open");
  });
}

try {
  const chosen = JSON.parse(localStorage.getItem("pdf-choices"));
  for (const input of chosen && choices ? choices.querySelectorAll("input[name]") : []) {
    input.checked = chosen.includes(input.value);
  }
} catch {
  // Storage is switched off, so the defaults stand.
}

choices?.addEventListener("submit", () => {
  closePanel(choices);
  try {
    localStorage.setItem("pdf-choices", JSON.stringify([...new FormData(choices).values()]));
  } catch {
    // Likewise.
  }
});

document.querySelector("#exports")?.addEventListener("click", ({ target, currentTarget }) => {
  if (target.closest("a")) closePanel(currentTarget);
});
