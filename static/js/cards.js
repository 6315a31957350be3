// A game's units: their rows, the dice in the bag, and the card that the address names.
// It has no figure of the game. It adds up the effects that the server lists in game.tables, and looks the sum up.

{
  const byId = (id) => document.getElementById(id);

  // A table's first and last rows stand for all beyond them.
  const nearest = (table, number) => {
    const rows = Object.keys(table).map(Number);
    return table[Math.min(Math.max(number, Math.min(...rows)), Math.max(...rows))];
  };

  const isVoid = (effect) => effect.unless?.some((key) => game.isSet(key));

  const effectsOf = (unit) =>
    Object.entries(unit.effects)
      .map(([key, effects]) => ({ key, ...effects[game.get(key)] }))
      .filter((effect) => !isVoid(effect));

  const fill = (element, tag, items) => {
    const children = items.map(([className, textContent]) => Object.assign(document.createElement(tag), { className, textContent }));
    if (element.innerHTML !== children.map((child) => child.outerHTML).join("")) element.replaceChildren(...children);
  };

  const showRow = (row, unit) => {
    const classOf = ({ key, warning }) => key.split("/")[1] + (warning ? " warning" : "");
    const listed = effectsOf(unit).filter((effect) => effect.is_listed);
    row.classList.toggle("gone", game.isSet(unit.fate));
    setText(row.querySelector(".order"), game.isSet(unit.order) ? unit.effects[unit.order][game.get(unit.order)].text : "");
    fill(row.querySelector(".tags"), "span", listed.map((effect) => [classOf(effect), effect.text]));
  };

  const showCard = (card, unit) => {
    const effects = effectsOf(unit);
    const morale = (counted) => counted.reduce((sum, effect) => sum + (effect.morale ?? 0), unit.morale);
    card.classList.toggle("gone", game.isSet(unit.fate));
    fill(card.querySelector(".warnings"), "p", effects.filter((e) => e.warning).map((e) => ["note bad", e.warning]));
    for (const tick of card.querySelectorAll("[data-tick]")) {
      tick.hidden = Boolean(isVoid(unit.effects[tick.dataset.key][tick.dataset.value]));
    }
    if (!unit.morale) return;
    const rally = card.querySelector(".rally");
    const rallies = nearest(game.tables.rallies, morale(effects.filter(({ key }) => key !== unit.pins)));
    setText(card.querySelector(".test"), nearest(game.tables.tests, morale(effects)));
    setText(rally, game.isSet(unit.pins) ? nearest(rallies, Number(game.get(unit.pins))) : rally.dataset.unpinned);
  };

  document.addEventListener("shown", () => {
    const { units } = game.tables;
    for (const element of document.querySelectorAll("[data-unit]")) {
      (element.matches(".counter") ? showRow : showCard)(element, units[element.dataset.unit]);
    }
    const toOrder = Object.values(units).filter((unit) => !game.isSet(unit.fate) && !game.isSet(unit.order));
    for (const bag of document.querySelectorAll("[data-bag]")) {
      setText(bag, toOrder.reduce((dice, unit) => dice + (unit.bag === bag.dataset.bag ? unit.dice : 0), 0));
    }
  });

  const followAddress = () => {
    const panel = byId("card");
    if (!panel) return;
    const closed = panel.querySelector("[data-unit]")?.dataset.unit;
    const template = byId(location.hash.replace(/^#card-/, "template-"));
    panel.replaceChildren(...(template ? [template.content.cloneNode(true)] : []));
    panel.hidden = !template;
    panel.scrollTop = 0;
    document.documentElement.classList.toggle("card-open", Boolean(template));
    for (const link of document.querySelectorAll(".counter > a")) link.setAttribute("aria-expanded", link.hash === location.hash);
    game.show();
    taps.coverSpot();
    (template ? byId("card-title") : byId(`unit-${closed}`)?.querySelector("a"))?.focus({ preventScroll: true });
  };

  // A card is one step in the history, however many are opened, so Back closes it.
  const open = (hash) => {
    if (byId("card").hidden) history.pushState("card", "", hash);
    else history.replaceState(history.state, "", hash);
    followAddress();
  };

  const close = () => {
    const isOwnStep = history.state === "card";
    history.replaceState(null, "", location.pathname);
    followAddress();
    if (isOwnStep) history.back();
  };

  document.addEventListener("click", (event) => {
    const link = event.target.closest(".counter > a");
    if (link) {
      event.preventDefault();
      open(link.hash);
    } else if (event.target.closest("[data-close]")) close();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && byId("card")?.hidden === false && close());
  for (const type of ["popstate", "DOMContentLoaded"]) addEventListener(type, followAddress);
}
