// On every page, makes a double tap act once. Inside [data-repeat], as on a stepper, each tap counts.
// It is not deferred, as the second tap may land on the next page as soon as that is drawn.

const taps = {
  // Longer than the gap in a double tap, and about the time that it takes to see a change.
  COVER_TIME: 400,
  // After this, a form whose page never came can be sent again.
  RESEND_TIME: 15_000,
  // The last button or link that was pressed, and where, if a finger or a mouse pressed it.
  control: null,
  spot: null,
  // Each form whose next page is on its way, with the button that sent it.
  sent: new Map(),

  // For when the page changes: whatever is now under the finger was not aimed at.
  coverSpot({ moreToCome = false } = {}) {
    if (!this.spot) return;
    const cover = document.createElement("div");
    cover.className = "tap-cover";
    Object.assign(cover.style, this.spot);
    // Or a tap on it would take the focus.
    cover.addEventListener("mousedown", (event) => event.preventDefault());
    document.documentElement.append(cover);
    setTimeout(() => cover.remove(), this.COVER_TIME);
    if (!moreToCome) this.spot = null;
  },

  release(form) {
    this.sent.get(form)?.classList.remove("waiting");
    this.sent.delete(form);
  },

  // As event.submitter, which came in Safari 15.4.
  submitter(form) {
    return this.control?.form === form ? this.control : null;
  },
};

document.addEventListener(
  "click",
  (event) => {
    if (event.target.matches(".tap-cover")) return;
    taps.control = event.target.closest("button, a[href]");
    const once = taps.control && !taps.control.closest("[data-repeat]");
    taps.spot = once && event.detail ? { left: `${event.clientX}px`, top: `${event.clientY}px` } : null;
    if (once && taps.control.matches(".htmx-request")) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);
document.addEventListener("keydown", () => (taps.spot = null));

{
  // On a slow network a page is drawn before its scripts have come, so a tap waits for them.
  const hold = (event) => {
    const button = event.target.closest("button[type=button]");
    if (!button) return;
    event.stopPropagation();
    addEventListener("DOMContentLoaded", () => button.click());
  };
  document.addEventListener("click", hold, { capture: true });
  document.addEventListener("DOMContentLoaded", () => document.removeEventListener("click", hold, { capture: true }));
}

// On the window, so that a script that sends the form itself has already prevented the default.
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (taps.sent.has(form)) return event.preventDefault();
  taps.sent.set(form, taps.submitter(form));
  taps.submitter(form)?.classList.add("waiting");
  setTimeout(() => taps.release(form), taps.RESEND_TIME);
});
// Back may bring this page back just as it was left.
addEventListener("pagehide", () => taps.sent.forEach((_, form) => taps.release(form)));

try {
  taps.spot = JSON.parse(sessionStorage.getItem("tapped-spot"));
  addEventListener("pagehide", () => sessionStorage.setItem("tapped-spot", JSON.stringify(taps.spot)));
  // The time runs from the first frame that is drawn.
  requestAnimationFrame(() => taps.coverSpot());
} catch {
  // Storage is switched off, so the spot is not carried over.
}
