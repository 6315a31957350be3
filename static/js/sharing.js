// The Copy and Send buttons of sharing/copyable.html. The stylesheet hides each until it can work.
document.documentElement.classList.add("can-copy");
document.documentElement.classList.toggle("can-share", Boolean(navigator.share));

async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http, as on a club's network, has no clipboard API.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

document.addEventListener("click", async ({ target }) => {
  const box = target.closest(".copyable");
  if (!box) return;
  const field = box.querySelector("textarea");
  const status = box.querySelector("[role=status]");
  const button = target.closest("button");
  status.textContent = "";
  if (target === field) {
    field.select();
  } else if (button?.matches("[data-copy]")) {
    const copied = await copyField(field);
    if (copied) button.focus();
    status.textContent = copied ? box.dataset.copied : box.dataset.notCopied;
  } else if (button) {
    await navigator.share({ title: button.dataset.share, url: field.value }).catch((error) => {
      if (error.name !== "AbortError") status.textContent = box.dataset.notSent;
    });
  }
});
