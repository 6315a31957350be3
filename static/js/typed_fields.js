// Saves a page's [data-typed] fields after a pause in the typing. What was typed stays in its
// field until it is saved, and if it is refused, the reason stands under it.
// On a name or note, data-typed identifies its unit or platoon, which another tab may have replaced.

class TypedFields {
  PAUSE = 700;
  // In pixels, with the totals bar.
  ROOM_FOR_ERROR = 130;
  // Each field that is yet to be sent, with its timer.
  typing = new Map();
  // Each field that was refused, with the element that says why.
  refused = new Map();
  // Names and notes typed on a stale page, in fields that the other tab did not change.
  toSendAgain = new Set();

  constructor(queue, send) {
    this.queue = queue;
    this.send = send;
    document.addEventListener("input", ({ target }) => {
      if (!target.matches("[data-typed]")) return;
      clearTimeout(this.typing.get(target));
      this.typing.set(target, setTimeout(() => this.save(target), this.PAUSE));
    });
    document.addEventListener("change", ({ target }) => this.typing.has(target) && this.save(target));
    // A phone may drop a hidden page with no beforeunload.
    document.addEventListener("visibilitychange", () => this.saveTyping());
    addEventListener("beforeunload", (event) => {
      if (!this.typing.size) return;
      this.saveTyping();
      event.preventDefault();
    });
    Idiomorph.defaults.callbacks.beforeNodeMorphed = (old, now) => !this.keeps(old, now);
    Idiomorph.defaults.callbacks.beforeNodeRemoved = (old) => !old.matches?.(".field-error");
    queue.addEventListener("answered", ({ detail }) => this.answered(detail));
  }

  save(field) {
    clearTimeout(this.typing.get(field));
    this.typing.delete(field);
    this.send(field);
  }

  saveTyping() {
    for (const field of [...this.typing.keys()]) this.save(field);
  }

  // Whether a swap must leave this element alone, for the sake of what is typed in it.
  keeps(old, now) {
    if (old.matches?.("form[data-edit]:not([data-at-once])")) return old.dataset.edit === now.dataset.edit;
    if (!old.matches?.("[data-typed], select")) return false;
    const [answered, ...waiting] = this.queue.clicks;
    // Arrow keys have moved on from the choice that this reply is for.
    if (old.matches("select")) return this.queue.status !== 409 && waiting.some(({ source }) => source?.contains(old));
    const isUnsent = this.typing.has(old) || waiting.some((click) => click.source === old);
    const isRefused = answered.source === old ? this.queue.status === 422 : this.refused.has(old);
    // Saved as 62, "62." must not lose its point, or the next key would make it 625.
    const isInUse = answered.source === old && old === document.activeElement;
    const isSameField = old.dataset.edit === now.dataset.edit;
    const isUnchanged = isSameField && old.defaultValue === now.defaultValue;
    if (this.queue.status === 409) {
      const isSameOwner = old.dataset.typed && old.dataset.typed === now.dataset.typed;
      if (isUnchanged && isSameOwner && (isUnsent || answered.source === old)) {
        this.toSendAgain.add(old);
        return true;
      }
    } else if ((isSameField && (isUnsent || isInUse)) || (isRefused && isUnchanged)) {
      old.dataset.typed = now.dataset.typed;
      old.defaultValue = now.defaultValue;
      old.placeholder = now.placeholder;
      return true;
    }
    this.clearError(old);
    return false;
  }

  answered({ source, status, dropped }) {
    if (status === 409) this.catchUp([source, ...dropped.filter((click) => !click.onlyShows).map((click) => click.source)]);
    if (source?.matches("[data-typed]")) {
      this.clearError(source);
      if (status === 422 && source.isConnected) this.showError(source);
    }
    for (const field of this.refused.keys()) {
      if (field.isConnected) this.placeError(field);
      else this.clearError(field);
    }
  }

  // `unsaved` are the controls whose clicks were turned away because the page was stale.
  catchUp(unsaved) {
    const kept = this.toSendAgain;
    this.toSendAgain = new Set();
    const isAnyLost = [...unsaved, ...this.typing.keys()].some((control) => !kept.has(control));
    for (const timer of this.typing.values()) clearTimeout(timer);
    this.typing.clear();
    // Or the next keystroke would overwrite the newer text before the player had read why.
    const focused = document.activeElement;
    if (focused.matches("[data-typed]") && !kept.has(focused)) focused.blur();
    if (!isAnyLost) document.getElementById("notice").replaceChildren();
    for (const field of kept) this.send(field, { behindRefusal: isAnyLost });
  }

  showError(field) {
    const toast = document.querySelector("#notice .toast");
    const error = document.getElementById("field-error").content.firstElementChild.cloneNode(true);
    error.id = `${field.id}-error`;
    error.querySelector("p").textContent = toast.querySelector("p").textContent.trim();
    error.querySelector("button").addEventListener("click", () => this.putBack(field));
    // With the field in sight, the toast is needed only by screen readers.
    const { top, bottom } = field.getBoundingClientRect();
    if (top > 0 && bottom < innerHeight - this.ROOM_FOR_ERROR) {
      toast.querySelector("p").className = "unseen";
      toast.replaceWith(toast.querySelector("p"));
    }
    field.setAttribute("aria-invalid", true);
    field.setAttribute("aria-describedby", error.id);
    this.refused.set(field, error);
  }

  placeError(field) {
    const row = field.closest(".field, .option") ?? field;
    if (row.nextElementSibling !== this.refused.get(field)) row.after(this.refused.get(field));
  }

  clearError(field) {
    this.refused.get(field)?.remove();
    this.refused.delete(field);
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }

  putBack(field) {
    field.value = field.defaultValue;
    this.clearError(field);
    this.save(field);
    field.focus();
  }
}
