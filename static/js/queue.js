// Sends clicks one at a time and in order, each on the revision that the last one left.
// A click stays in the queue until the server has answered it, so none is lost.
// If the form has data-keep, a name for the queue, its clicks also outlive a reload or a closed browser.
// Its elements and sentences are in parts/toasts.html.

class ClickQueue extends EventTarget {
  clicks = [];
  sending = false;
  refusal = "";
  // Of the reply that is being swapped in.
  status = 0;
  // The status that the first click last failed with, which is 0 with no signal. Otherwise null.
  failure = null;
  // Failures that its page reports in a way of its own.
  unreported = [];

  static TRY_AGAIN = [0, 408, 502, 503, 504];

  // `state` gives, for a click, the fields that only the latest reply can know.
  constructor(form, state) {
    super();
    this.form = form;
    this.state = state;
    this.banner = document.getElementById("unsaved");
    form.addEventListener("htmx:afterRequest", (event) => this.answered(event.detail.xhr));
    form.addEventListener("htmx:beforeOnLoad", ({ detail }) => (this.status = detail.xhr.status));
    form.addEventListener("refused", (event) => (this.refusal = event.detail.message));
    document.getElementById("retry").addEventListener("click", () => this.send());
    document.getElementById("discard").addEventListener("click", () => this.withdraw(this.clicks[0]));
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
      if (this.clicks.some((click) => !click.onlyShows && !click.isKept)) event.preventDefault();
    });
    this.store = form.dataset.keep && new ClickStore(form.dataset.keep);
    // Once the page's other scripts are listening.
    if (this.store) addEventListener("DOMContentLoaded", () => this.restore());
  }

  get willRetry() {
    return ClickQueue.TRY_AGAIN.includes(this.failure);
  }

  // Takes up the clicks that an earlier page, or another tab, has left.
  restore() {
    const found = this.store?.read().filter(({ id }) => !this.clicks.some((click) => click.id === id));
    if (!found?.length) return;
    const first = this.clicks.splice(0, this.sending ? 1 : 0);
    const all = [...this.clicks, ...found.map((click) => ({ ...click, waited: true, isKept: true }))];
    this.clicks = [...first, ...all.sort((a, b) => a.time - b.time)];
    // It goes on the revision that it was made on, or it could count twice or on a changed force.
    this.clicks[0].hasRevision = true;
    this.markWaiting();
    this.send();
  }

  keep(click) {
    if (this.store && !click.onlyShows) click.isKept = this.store.write(click);
  }

  // Drops a click, unless it is on its way.
  withdraw(click) {
    const place = this.clicks.indexOf(click);
    if (place < 0 || (place === 0 && this.sending)) return;
    this.clicks.splice(place, 1);
    this.store?.remove(click);
    if (place === 0) this.clearFailure();
    this.markWaiting();
    if (place === 0) this.send();
  }

  // The same click as the last one, while that is unanswered, is the second half of a double tap.
  // It keeps its other `options`, such as `onlyShows` and `behindRefusal`.
  add(values, source, { repeats = false, ...options } = {}) {
    const button = source?.matches("form") ? taps.submitter(source) : source?.closest("button");
    const last = this.clicks[this.clicks.length - 1];
    const isSecondTap = last && JSON.stringify(last.values) === JSON.stringify(values);
    if (isSecondTap && !repeats && !(button ?? source)?.closest("[data-repeat]")) return;
    const id = crypto.getRandomValues(new Uint32Array(2)).join("x");
    const time = Math.max(Date.now(), (last?.time ?? 0) + 1);
    const { revision } = this.state({});
    const click = { id, time, revision, values, source, button, waited: this.willRetry, ...options };
    this.clicks.push(click);
    this.keep(click);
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
    const [click] = this.clicks;
    const state = this.state(click);
    if (!click.hasRevision) Object.assign(click, { revision: state.revision, hasRevision: true });
    if (click.revision) state.revision = click.revision;
    this.keep(click);
    const values = { ...state, ...click.values, click: click.id };
    // A failure is reported by htmx:afterRequest too, with status 0.
    htmx.ajax("POST", this.form.action, { source: this.form, values, swap: "none" }).catch(() => {});
  }

  // A Wi-Fi's sign-in page answers 200 to anything, and that is as good as no signal.
  static statusOf(xhr) {
    return xhr.status === 200 && !xhr.responseText.includes("hx-swap-oob") ? 0 : xhr.status;
  }

  answered(xhr) {
    const status = ClickQueue.statusOf(xhr);
    // A click over its rate limit has its answer, and must not hold up the ones behind it.
    if (![200, 409, 422].includes(status) && !(this.refusal && status === 429)) return this.failed(xhr);
    this.clearFailure();
    if (this.refusal) ClickQueue.showRefusal(this.refusal);
    const click = this.clicks.shift();
    // The rest were aimed at a page that has since changed.
    const dropped = status === 409 ? this.clicks.splice(0) : [];
    for (const done of [click, ...dropped]) this.store?.remove(done);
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
    this.failure = ClickQueue.statusOf(xhr);
    for (const click of this.clicks) click.waited = true;
    this.markWaiting();
    showFailure(this.banner, xhr);
    this.banner.hidden = this.unreported.includes(this.failure);
    document.getElementById("will-retry").hidden = !this.willRetry;
    document.getElementById("is-kept").hidden = !this.clicks[0].isKept;
    // A click that is kept, and that the server will never take, would hold up the rest for good.
    document.getElementById("discard").hidden = this.willRetry || !this.store;
    const seconds = Number(xhr.getResponseHeader("Retry-After")) || 5;
    if (this.willRetry) this.later = setTimeout(() => this.send(), seconds * 1000);
  }

  clearFailure() {
    this.failure = null;
    this.banner.hidden = true;
  }

  markWaiting() {
    this.form.setAttribute("aria-busy", this.clicks.length > 0);
    for (const button of document.querySelectorAll("button.waiting")) button.classList.remove("waiting");
    for (const { button, change } of this.clicks) if (!change) button?.classList.add("waiting");
    this.dispatchEvent(new Event("changed"));
  }

  static showRefusal(message) {
    const toast = document.getElementById("refusal").content.cloneNode(true);
    toast.querySelector("strong").textContent = message;
    document.getElementById("notice").replaceChildren(toast);
  }
}

// Each click has a key of its own, so that two tabs never overwrite each other's.
// Storage may be full or switched off, and the queue then lasts only as long as its page.
class ClickStore {
  constructor(name) {
    this.prefix = `click/${name}/`;
  }

  static attempt(work) {
    try {
      return work();
    } catch {
      return false;
    }
  }

  read() {
    const keys = ClickStore.attempt(() => Object.keys(localStorage)) || [];
    return keys.filter((key) => key.startsWith(this.prefix)).map((key) => JSON.parse(localStorage.getItem(key))).filter(Boolean);
  }

  write({ source, button, ...click }) {
    return ClickStore.attempt(() => localStorage.setItem(this.prefix + click.id, JSON.stringify(click))) !== false;
  }

  remove({ id }) {
    ClickStore.attempt(() => localStorage.removeItem(this.prefix + id));
  }

  onRemoved(listener) {
    addEventListener("storage", ({ key, newValue }) => {
      if (newValue === null && key?.startsWith(this.prefix)) listener(key.slice(this.prefix.length));
    });
  }
}
