// The score sheet: all that the score page keeps, for a pencil.

#import "theme.typ": *
#import "pack-parts.typ": *

#let tick = tick-box(size: 1.1em)
#let blank-rows = 12
#let option(words) = box(tick + h(0.4em) + words)

#let reminder(it) = if it.side == "" { it.text } else [#strong(capfirst(it.side) + ":") #it.text]

#let turn-track(scoring) = if scoring.turns > 0 {
  let due(turn) = scoring.reminders.filter(it => it.turn == turn).map(reminder).join(linebreak())
  let row(turn) = (tick + h(0.5em) + display(1em, "Turn " + str(turn)), due(turn))
  part("Turns")
  grid(
    columns: (5.6em, 1fr),
    align: horizon,
    inset: (y: 0.35em),
    stroke: (bottom: hairline),
    ..range(1, scoring.turns + 1).map(row).flatten(),
    ..if due(none) != none { (display(1em, "Every turn"), due(none)) },
  )
}

#let unit-rows(side) = {
  let platoon = none
  for unit in side.units {
    if unit.platoon != platoon {
      platoon = unit.platoon
      (grid.cell(colspan: 2 + side.fates.len(), caption(shortened(platoon, 50))),)
    }
    (shortened(unit.name, 60) + " " + aside(unit.detail), display(1em, str(unit.attrition)))
    side.fates.map(fate => if fate in unit.fates { tick })
  }
  if side.units == () { ([], [], tick) * blank-rows }
}

#let losses(side) = {
  let note = "The " + capfirst(side.enemy) + " side scores these"
  let title = part-head(capfirst(side.side) + " units", note: note)
  let heads = ("Unit", "Attrition", ..side.fates).map(caption)
  grid(
    columns: (1fr,) + (auto,) * (1 + side.fates.len()),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    inset: (x, _) => (y: 0.28em, left: if x > 0 { 0.6em } else { 0pt }),
    stroke: (_, y) => if y > 0 { (bottom: dotted) },
    grid.header(grid.cell(colspan: heads.len(), title), ..heads),
    ..unit-rows(side),
  )
}

#let how-marked(it) = (
  feat: option("Yes") + h(1em) + option("No"),
  hold: ("German", "French", "Neither").map(option).join(h(0.8em)),
  count: [How many: #box(width: 4em, stroke: (bottom: 0.6pt))],
  fate: aside("From the boxes marked " + it.fate),
).at(it.kind)

#let objective(it, sides) = {
  let scores(side) = it.scorer in ("", side.side) or it.otherwise > 0
  let otherwise = if it.otherwise > 0 and it.otherwise_name != "" { " (" + it.otherwise_name + ")" }
  (
    [#strong(it.name) \ #it.worth#otherwise],
    how-marked(it),
    ..sides.map(side => if scores(side) { [] } else { grid.cell(align: center + horizon)[—] }),
  )
}

#let totals(scoring, sides) = block(above: 1.3em, breakable: false, grid(
  columns: (1fr, auto, 7em, 7em),
  align: horizon,
  inset: (x, _) => (left: if x == 0 { 0pt } else { 0.5em }, rest: 0.5em),
  stroke: (x, _) => if x > 1 { 0.6pt } else { (bottom: hairline) },
  grid.cell(colspan: 2, display(1.3em, "Score")),
  ..sides.map(side => align(center, caps(1em, side.side))),
  [*Attrition* \ The value of each enemy unit destroyed],
  aside("Any tick takes that unit’s die out of the bag"),
  [], [],
  ..scoring.objectives.map(it => objective(it, sides)).flatten(),
  pad(y: 0.5em, caps(1.1em, "Total") + h(0.7em) + aside("The higher wins")),
  ("German", "French", "Draw").map(option).join(h(0.8em)),
  ..(grid.cell(stroke: 1.6pt)[],) * 2,
))

#let score-sheet(scoring, sides) = {
  masthead("Game pack", scoring.name)
  pad(top: 0.9em, sheet-title("Score sheet"))
  turn-track(scoring)
  block(above: 1.1em, grid(columns: (1fr, 1fr), column-gutter: 1.5em, ..sides.map(losses)))
  totals(scoring, sides)
}
