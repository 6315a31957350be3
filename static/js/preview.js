// Shows a click's result before the server answers: the control's new state, and the new totals.
// It knows no rule. The server puts what a control adds to the total in its data-cost, or for each
// of a stepper's counts in data-costs, and names the other totals that change in data-totals.
// A cost that depends on the number of men also has data-per-man. A control that changes the other
// controls' costs in any other way has data-reprices.

class Preview {
  // Each puts back one thing that was changed, so that a reply meets the page that the server sent.
  undos = [];

  constructor(queue, fields) {
    this.queue = queue;
    this.fields = fields;
    queue.addEventListener("changed", () => this.show());
    queue.form.addEventListener("htmx:beforeOnLoad", () => this.undo());
    queue.addEventListener("answered", ({ detail }) => this.answered(detail));
  }

  undo() {
    for (const undo of this.undos.splice(0).reverse()) undo();
  }

  // Every unanswered click again, as each reply brings new prices.
  show() {
    this.undo();
    const edits = this.queue.clicks.filter((click) => !click.onlyShows);
    if (!edits.length) return;
    this.setAttribute(byId("verdict"), "aria-busy", true);
    // What the clicks so far have added to the open unit: men, and to the price of each.
    this.added = { men: 0, perMan: 0 };
    // Past a click that reprices, the page's costs are wrong, so the totals wait for its answer.
    let isPriced = true;
    for (const click of edits) {
      const reprices = click.source?.matches("[data-reprices]");
      const counts = isPriced && !(reprices && click !== edits[0]);
      if (reprices) isPriced = false;
      // If its panel has closed since, the click keeps the cost that it last had.
      if (Preview.isOnPage(click)) {
        click.cost = this.press(click) ?? 0;
        click.totals = click.source.closest("[data-totals]")?.dataset.totals.split(" ") ?? [];
      }
      if (!click.cost || !counts) continue;
      for (const total of ["points", ...click.totals].map(byId)) {
        if (total) this.setText(total, Preview.numberIn(total) + click.cost);
      }
    }
    this.showBalance();
  }

  // A swap may have given its element to another unit's control.
  static isOnPage({ source, values }) {
    const named = new URLSearchParams(source?.dataset.edit);
    return source?.isConnected && [...named].every(([name, value]) => values[name] === value);
  }

  // Gives the cost, if the server has put one on the control.
  press({ source: control, values }) {
    const stepper = control.closest("[data-costs]");
    if (stepper) return this.step(stepper, control, values);
    if (!control.dataset.cost) return null;
    if (!control.hasAttribute("aria-pressed")) return Number(control.dataset.cost);
    const [cost, perMan] = control.matches(".tick, .ticks *") ? this.toggle(control) : this.select(control);
    this.added.perMan += perMan;
    return cost + perMan * this.added.men;
  }

  // A language may put a space between its thousands.
  static numberIn(element) {
    return Number(element.textContent.replace(/\s/g, ""));
  }

  static pricesOf(control) {
    return [Number(control?.dataset.cost ?? 0), Number(control?.dataset.perMan ?? 0)];
  }

  // It is left with the figures that would turn it back.
  toggle(tick) {
    const [cost, perMan] = Preview.pricesOf(tick);
    this.setAttribute(tick, "aria-pressed", !tick.matches("[aria-pressed=true]"));
    this.setAttribute(tick, "data-cost", -cost);
    this.setAttribute(tick, "data-per-man", -perMan);
    const { allowance } = tick.dataset;
    if (allowance) {
      this.setAttribute(tick, "data-allowance", Preview.numberIn(byId("allowance")));
      this.setText(byId("allowance"), allowance);
    }
    return [cost, perMan];
  }

  select(control) {
    const last = control.parentElement.querySelector("[aria-pressed=true]");
    if (last) this.setAttribute(last, "aria-pressed", false);
    this.setAttribute(control, "aria-pressed", true);
    return Preview.pricesOf(control).map((price, n) => price - Preview.pricesOf(last)[n]);
  }

  step(stepper, control, values) {
    const costs = JSON.parse(stepper.dataset.costs);
    const [less, shown, more] = stepper.children;
    const from = Number(stepper.dataset.count);
    const to = control === shown ? values[shown.name] : from + Number(values.step);
    if (!Number.isInteger(costs[to])) return null;
    this.setAttribute(stepper, "data-count", to);
    this.setAttribute(less, "aria-disabled", !(Number(to) - 1 in costs));
    this.setAttribute(more, "aria-disabled", !(Number(to) + 1 in costs));
    if (shown.matches("input")) this.setValue(shown, String(to));
    else this.setText(shown, to);
    const men = stepper.closest("#men") ? to - from : 0;
    this.added.men += men;
    return costs[to] - (costs[from] ?? 0) + men * this.added.perMan;
  }

  showBalance() {
    const points = Preview.numberIn(byId("points"));
    const left = Preview.numberIn(byId("allowance")) - points;
    this.setText(byId(left < 0 ? "over" : "left"), Math.abs(left));
    this.setAttribute(byId("points").closest(".total"), "class", left < 0 ? "total over" : "total");
    this.setAttribute(byId("status").querySelector("progress"), "value", points);
  }

  // A refused change has gone back by now. The toast says why, and this marks where.
  answered(click) {
    if (!click.behindRefusal) for (const row of document.querySelectorAll(".refused")) row.classList.remove("refused");
    for (const refused of click.status === 200 ? [] : [click, ...click.dropped]) {
      if (!refused.source?.matches("button[data-edit]") || !Preview.isOnPage(refused)) continue;
      refused.source.closest(".option, .choice, .segments > *")?.classList.add("refused");
    }
  }

  setAttribute(element, name, value) {
    const old = element.getAttribute(name);
    element.setAttribute(name, value);
    this.undos.push(() => (old === null ? element.removeAttribute(name) : element.setAttribute(name, old)));
  }

  setText({ firstChild: text }, number) {
    const old = text.data;
    text.data = String(number).replace(/\B(?=(\d{3})+$)/g, byId("status").dataset.thousands);
    this.undos.push(() => (text.data = old));
  }

  // What the player is typing is left alone.
  setValue(field, value) {
    const old = field.value;
    if (this.fields.typing.has(field)) return;
    field.value = value;
    this.undos.push(() => this.fields.typing.has(field) || (field.value = old));
  }
}
