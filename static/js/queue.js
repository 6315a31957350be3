// Sends clicks one at a time and in order, each on the revision that the last one left.
// A click stays in the queue until the server has answered it, so none is lost.
// Its elements and sentences are in parts/toasts.html.

class ClickQueue extends EventTarget {
  clicks = [];
  sending = false;
  refusal = "";
  stale = false;

  // `state` gives the fields that only the latest reply can know.
  constructor(form, state) {
    super();
    this.form = form;
    this.state = state;
    this.banner = document.getElementById("unsaved");
    form.addEventListener("htmx:afterRequest", (event) => this.answered(event.detail.xhr));
    form.addEventListener("htmx:beforeOnLoad", ({ detail }) => (this.stale = detail.xhr.status === 409));
    form.addEventListener("refused", (event) => (this.refusal = event.detail.message));
    document.getElementById("retry").addEventListener("click", () => this.send());
    document.getElementById("notice").addEventListener("click", ({ currentTarget }) => {
      currentTarget.replaceChildren();
    });
    addEventListener("online", () => this.send());
    addEventListener("beforeunload", (event) => {
      if (this.clicks.some((click) => click.values.do)) event.preventDefault();
    });
  }

  add(values, source) {
    const click = crypto.getRandomValues(new Uint32Array(2)).join("x");
    this.clicks.push({ values: { ...values, click }, source });
    this.form.setAttribute("aria-busy", true);
    this.send();
  }

  holds(source) {
    return this.clicks.some((click) => click.source === source);
  }

  send() {
    if (this.sending || !this.clicks.length) return;
    this.sending = true;
    this.refusal = "";
    clearTimeout(this.later);
    const values = { ...this.state(), ...this.clicks[0].values };
    // A failure is reported by htmx:afterRequest too, with status 0.
    htmx.ajax("POST", this.form.action, { source: this.form, values, swap: "none" }).catch(() => {});
  }

  answered(xhr) {
    const { status } = xhr;
    this.sending = false;
    // A click over its rate limit has its answer, and must not hold up the ones behind it.
    this.banner.hidden = [200, 409, 422].includes(status) || Boolean(this.refusal);
    if (!this.banner.hidden) {
      const why = document.getElementById("unsaved-why");
      why.textContent = why.dataset[`status-${status}`] ?? why.dataset.otherwise;
      const seconds = Number(xhr.getResponseHeader("Retry-After")) || 5;
      if (status === 503) this.later = setTimeout(() => this.send(), seconds * 1000);
      return;
    }
    if (this.refusal) this.showRefusal();
    const click = this.clicks.shift();
    // The rest were aimed at a page that has since changed.
    if (status === 409) this.clicks = [];
    this.form.setAttribute("aria-busy", this.clicks.length > 0);
    this.dispatchEvent(new CustomEvent("answered", { detail: { ...click, status } }));
    // htmx lets go of the form only after this event.
    queueMicrotask(() => this.send());
  }

  showRefusal() {
    const toast = document.getElementById("refusal").content.cloneNode(true);
    toast.querySelector("strong").textContent = this.refusal;
    document.getElementById("notice").replaceChildren(toast);
  }
}
