// Sends clicks one at a time and in order, each on the revision that the last one left.
// A click stays in the queue until the server has answered it, so none is lost.
// Its elements and sentences are in parts/toasts.html.

class ClickQueue extends EventTarget {
  clicks = [];
  sending = false;
  refusal = "";
  // Of the reply that is being swapped in.
  status = 0;

  // `state` gives the fields that only the latest reply can know.
  constructor(form, state) {
    super();
    this.form = form;
    this.state = state;
    this.banner = document.getElementById("unsaved");
    form.addEventListener("htmx:afterRequest", (event) => this.answered(event.detail.xhr));
    form.addEventListener("htmx:beforeOnLoad", ({ detail }) => (this.status = detail.xhr.status));
    form.addEventListener("refused", (event) => (this.refusal = event.detail.message));
    document.getElementById("retry").addEventListener("click", () => this.send());
    const notice = document.getElementById("notice");
    notice.addEventListener("click", () => {
      notice.replaceChildren();
      taps.coverSpot();
    });
    notice.addEventListener("htmx:oobBeforeSwap", (event) => {
      if (this.clicks[0]?.behindRefusal && this.status === 200) event.preventDefault();
    });
    addEventListener("online", () => this.send());
    addEventListener("beforeunload", (event) => {
      if (this.clicks.some((click) => !click.onlyShows)) event.preventDefault();
    });
  }

  // The same click as the last one, while that is unanswered, is the second half of a double tap.
  add(values, source, { repeats = false, onlyShows = false, behindRefusal = false } = {}) {
    const button = source?.matches("form") ? taps.submitter(source) : source?.closest("button");
    const last = this.clicks[this.clicks.length - 1];
    const isSecondTap = last && JSON.stringify(last.values) === JSON.stringify(values);
    if (isSecondTap && !repeats && !(button ?? source)?.closest("[data-repeat]")) return;
    const id = crypto.getRandomValues(new Uint32Array(2)).join("x");
    this.clicks.push({ id, values, source, button, onlyShows, behindRefusal });
    this.markWaiting();
    this.send();
  }

  // A form's fields, with the button that sent it. A name that comes twice gives a list.
  static fieldsOf(form) {
    const fields = new FormData(form);
    const button = taps.submitter(form);
    if (button?.name) fields.set(button.name, button.value);
    const valueOf = (name) => (fields.getAll(name).length > 1 ? fields.getAll(name) : fields.get(name));
    return Object.fromEntries([...fields.keys()].map((name) => [name, valueOf(name)]));
  }

  send() {
    if (this.sending || !this.clicks.length) return;
    this.sending = true;
    this.refusal = "";
    clearTimeout(this.later);
    const values = { ...this.state(), ...this.clicks[0].values, click: this.clicks[0].id };
    // A failure is reported by htmx:afterRequest too, with status 0.
    htmx.ajax("POST", this.form.action, { source: this.form, values, swap: "none" }).catch(() => {});
  }

  answered(xhr) {
    const { status } = xhr;
    // A click over its rate limit has its answer, and must not hold up the ones behind it.
    if (![200, 409, 422].includes(status) && !(this.refusal && status === 429)) return this.failed(xhr);
    this.banner.hidden = true;
    if (this.refusal) ClickQueue.showRefusal(this.refusal);
    const click = this.clicks.shift();
    // The rest were aimed at a page that has since changed.
    const dropped = status === 409 ? this.clicks.splice(0) : [];
    // They were made before the player could read why, so their replies must not wipe it.
    if (status !== 200) for (const later of this.clicks) later.behindRefusal = true;
    this.dispatchEvent(new CustomEvent("answered", { detail: { ...click, status, dropped } }));
    this.sending = false;
    this.markWaiting();
    taps.coverSpot({ moreToCome: this.clicks.length > 0 });
    // htmx lets go of the form only after this event.
    queueMicrotask(() => this.send());
  }

  failed(xhr) {
    this.sending = false;
    this.markWaiting();
    const willRetry = [408, 503].includes(xhr.status);
    showFailure(this.banner, xhr);
    document.getElementById("will-retry").hidden = !willRetry;
    const seconds = Number(xhr.getResponseHeader("Retry-After")) || 5;
    if (willRetry) this.later = setTimeout(() => this.send(), seconds * 1000);
  }

  markWaiting() {
    this.form.setAttribute("aria-busy", this.clicks.length > 0);
    for (const button of document.querySelectorAll("button.waiting")) button.classList.remove("waiting");
    for (const { button } of this.clicks) button?.classList.add("waiting");
    this.dispatchEvent(new Event("changed"));
  }

  static showRefusal(message) {
    const toast = document.getElementById("refusal").content.cloneNode(true);
    toast.querySelector("strong").textContent = message;
    document.getElementById("notice").replaceChildren(toast);
  }
}
