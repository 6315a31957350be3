// Works a table aid with no server, by looking each die up in what scenarios/views/aid_lookup.py gives.
// It draws what aids/tray.html does, and a test holds that the two agree.

{
  const table = JSON.parse(document.getElementById("lookup").textContent);
  const form = document.getElementById("aid");
  const [result, controls, undo, roll] = ["result", "controls", "undo", "roll"].map((id) => document.getElementById(id));
  const faces = [...document.querySelectorAll("#faces button")];
  const outcomeOf = (slug) => table.outcomes.find((outcome) => outcome.slug === slug);
  const inputsOf = (slug) => [...document.querySelectorAll("#questions input")].filter(({ name }) => name === slug);
  // A box that isn't ticked says no.
  const answerTo = (slug) => inputsOf(slug).find(({ checked }) => checked)?.value ?? "no";
  const attempt = () => table.attempts[table.defaults.map(([slug]) => answerTo(slug)).join(" ")];
  let dice = [];

  // Each die is followed by those that its outcome calls for. Gives the throws, and the die wanted next.
  const read = (given) => {
    const { dice: needed, readings } = attempt();
    const left = [...given];
    const throws = [];
    for (const { label, prompt } of needed) {
      if (!left.length) return { throws, wanted: { prompt, faces: readings.map(({ outcome }) => outcomeOf(outcome).short) } };
      const face = left.shift();
      const { sum, remark, outcome: slug } = readings[face - 1];
      const outcome = outcomeOf(slug);
      const further = [];
      throws.push({ label, face, sum, remark, outcome, further });
      for (const followUp of outcome.followUps) {
        if (!left.length) return { throws, wanted: followUp };
        const index = left.shift() - 1;
        further.push({ result: followUp.faces[index], sentence: followUp.sentences[index] });
      }
    }
    return { throws, spare: left.length };
  };

  const element = (tag, className, ...children) => {
    const made = document.createElement(tag);
    if (className) made.className = className;
    made.append(...children);
    return made;
  };

  const drawThrow = ({ sum, remark, outcome, further }) => [
    element("h2", "", [outcome.name, ...further.map(({ result }) => result)].join(" · ")),
    element("p", "", element("b", "", sum), ["", ...further.map(({ sentence }) => sentence), outcome.text].join(". ")),
    ...(remark ? [element("p", "remark", remark)] : []),
  ];

  const drawTally = (throws) => {
    const counts = table.outcomes.flatMap((outcome) => {
      const count = throws.filter((one) => one.outcome === outcome).length;
      return count ? [" · ", element("span", "", outcome.tally.replace("{count}", count))] : [];
    });
    const items = throws.map(({ label, face, outcome }) => {
      const die = faces[face - 1].querySelector("svg").cloneNode(true);
      return element("li", "", element("span", "faded", label), " ", die, " ", outcome.short);
    });
    return [element("h2", "tally", ...counts.slice(1)), element("ol", "plain-list throws", ...items)];
  };

  const drawResult = (throws) => {
    const settled = outcomeOf(attempt().settled);
    if (settled) return [element("h2", "", settled.name), element("p", "", settled.text)];
    return throws.length && attempt().dice.length > 1 ? drawTally(throws) : throws.flatMap(drawThrow);
  };

  const draw = () => {
    const { throws, wanted } = read(dice);
    // Once a roll is complete, the next die starts another.
    const next = wanted ?? read([]).wanted;
    document.getElementById("odds").innerHTML = table.odds[attempt().odds];
    result.replaceChildren(...drawResult(throws));
    result.classList.toggle("filled", result.hasChildNodes());
    controls.hidden = !next;
    document.getElementById("wanted").textContent = next?.prompt ?? "";
    faces.forEach((button, index) => (button.querySelector("span").textContent = next?.faces[index] ?? ""));
    roll.textContent = roll.dataset[!dice.length ? "first" : wanted ? "rest" : "again"];
    if (!dice.length && document.activeElement === undo) roll.focus();
    undo.hidden = !dice.length;
  };

  const change = (newDice) => {
    dice = newDice;
    draw();
    document.getElementById("faults")?.remove();
    const answers = table.defaults.filter(([slug, usual]) => answerTo(slug) !== usual).map(([slug]) => [slug, answerTo(slug)]);
    const query = [new URLSearchParams(answers).toString(), dice.length && `dice=${dice}`].filter(Boolean).join("&");
    history.replaceState(history.state, "", location.pathname + (query && `?${query}`));
  };

  const finished = (given) => {
    if (!read(given).wanted) return given;
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    return finished([...given, 1 + (random % faces.length)]);
  };

  form.addEventListener("change", () => change([]));
  controls.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    const begun = read(dice).wanted ? dice : [];
    if (button === undo) change(dice.slice(0, -1));
    else change(button === roll ? finished(begun) : [...begun, Number(button.value)]);
    taps.coverSpot();
  });

  const asked = new URLSearchParams(location.search);
  // One offline copy stands for all of an aid's addresses.
  const isCopy = "copied" in document.documentElement.dataset;
  let isSound = !document.getElementById("faults");
  for (const [slug, usual] of isCopy ? table.defaults : []) {
    const choose = (answer) => inputsOf(slug).forEach((input) => (input.checked = input.value === answer));
    const answer = asked.get(slug) || usual;
    choose(answer);
    if (answerTo(slug) === answer && attempt()) continue;
    choose(usual);
    isSound = false;
  }
  const given = (asked.get("dice") ?? "").split(/[\s,]+/).filter(Boolean);
  if (isSound && given.every((face) => faces.some(({ value }) => value === face)) && !read(given).spare) dice = given.map(Number);
  if (isCopy) draw();
}
