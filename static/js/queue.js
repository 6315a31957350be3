// Sends clicks one at a time and in order, each on the revision that the last one left.
// A click stays in the queue until the server has answered it, so none is lost.

const WHY_UNSAVED = {
  0: "The connection dropped.",
  403: "This page has expired. Reload it.",
  404: "This was deleted, or belongs to another browser.",
  429: "The server is busy. Wait a moment.",
};

class ClickQueue extends EventTarget {
  clicks = [];
  sending = false;

  // `state` gives the fields that only the latest reply can know.
  constructor(form, state) {
    super();
    this.form = form;
    this.state = state;
    this.banner = document.getElementById("unsaved");
    form.addEventListener("htmx:afterRequest", (event) => this.answered(event.detail.xhr.status));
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
    this.send();
  }

  holds(source) {
    return this.clicks.some((click) => click.source === source);
  }

  send() {
    if (this.sending || !this.clicks.length) return;
    this.sending = true;
    const values = { ...this.state(), ...this.clicks[0].values };
    // A failure is reported by htmx:afterRequest too, with status 0.
    htmx.ajax("POST", this.form.action, { source: this.form, values, swap: "none" }).catch(() => {});
  }

  answered(status) {
    this.sending = false;
    this.banner.hidden = [200, 409, 422].includes(status);
    if (!this.banner.hidden) {
      const why = WHY_UNSAVED[status] ?? "The server had a problem.";
      document.getElementById("unsaved-why").textContent = `Your change was not saved. ${why}`;
      return;
    }
    const click = this.clicks.shift();
    // The rest were aimed at a page that has since changed.
    if (status === 409) this.clicks = [];
    this.dispatchEvent(new CustomEvent("answered", { detail: { ...click, status } }));
    // htmx lets go of the form only after this event.
    queueMicrotask(() => this.send());
  }
}
