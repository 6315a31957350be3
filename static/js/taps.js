// On every page, makes a double tap act once. Inside [data-repeat], as on a stepper, each tap counts.
// With data-repeat="slowly", as on Undo, taps count if they are DOUBLE_TAP_TIME apart.
// It is not deferred, as the second tap may land on the next page even before that is drawn.

const taps = {
  // Longer than the gap in a double tap, and about the time that it takes to see a change.
  COVER_TIME: 400,
  DOUBLE_TAP_TIME: 300,
  // After this, a form whose page never came can be sent again.
  RESEND_TIME: 15_000,
  // The last button or link that was pressed, when, and where, if a finger or a mouse pressed it.
  control: null,
  time: 0,
  spot: null,
  // Whether that was the second half of a double tap.
  isDouble: false,
  // Each form whose next page is on its way, with the button that sent it.
  sent: new Map(),

  // For when the page changes: whatever is now under the finger was not aimed at.
  coverSpot({ moreToCome = false } = {}) {
    if (!this.spot) return;
    const { x, y } = this.spot;
    // If nothing has moved and the answer was slow, the player may well mean to tap again.
    const isUnmoved = document.elementsFromPoint(x, y).includes(this.control);
    const waited = isUnmoved ? Math.min(performance.now() - this.time, this.COVER_TIME / 2) : 0;
    const cover = document.createElement("div");
    cover.className = "tap-cover";
    Object.assign(cover.style, { left: `${x}px`, top: `${y}px` });
    // Or a tap on it would take the focus.
    cover.addEventListener("mousedown", (event) => event.preventDefault());
    document.documentElement.append(cover);
    // The time runs from the frame that shows the change, which is late on a busy phone.
    requestAnimationFrame(() => setTimeout(() => cover.remove(), this.COVER_TIME - waited));
    if (!moreToCome) this.spot = null;
  },

  uncoverSpot() {
    this.spot = null;
    for (const cover of document.querySelectorAll(".tap-cover")) cover.remove();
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
    const control = event.target.closest("button, a[href]");
    const repeat = control?.closest("[data-repeat]")?.dataset.repeat;
    const once = control && repeat === undefined;
    taps.isDouble = event.detail > 0 && control === taps.control && event.timeStamp - taps.time < taps.DOUBLE_TAP_TIME;
    taps.control = control;
    taps.spot = once && event.detail ? { x: event.clientX, y: event.clientY } : null;
    if (once ? control.matches(".htmx-request") : repeat === "slowly" && taps.isDouble) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else taps.time = event.timeStamp;
  },
  { capture: true },
);
document.addEventListener("keydown", () => (taps.spot = null));
// A player who scrolls has finished tapping. A touch that becomes a scroll is a pointercancel.
for (const scroll of ["wheel", "pointercancel"]) document.addEventListener(scroll, () => taps.uncoverSpot());

{
  // On a slow network a page is drawn before its scripts have come, so taps and typing wait for them.
  const hold = (event) => {
    const target = event.type === "click" ? event.target.closest("button[type=button]") : event.target;
    if (!target) return;
    event.stopPropagation();
    addEventListener("DOMContentLoaded", () => target.dispatchEvent(new event.constructor(event.type, { bubbles: true, cancelable: true })));
  };
  for (const type of ["click", "input", "change"]) {
    document.addEventListener(type, hold, { capture: true });
    document.addEventListener("DOMContentLoaded", () => document.removeEventListener(type, hold, { capture: true }));
  }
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
  taps.coverSpot();
} catch {
  // Storage is switched off, so the spot is not carried over.
}
