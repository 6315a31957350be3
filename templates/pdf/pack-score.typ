// The score sheet: all that the score page keeps, for a pencil.

#import "theme.typ": *
#import "pack-parts.typ": *

#let tick = tick-box(size: 1.1em)
#let blank-rows = 12
#let option(words) = box(tick + h(0.4em) + words)

#let choose-side(sides, neither) = (..sides.map(it => it.name), neither).map(option).join(h(0.8em))
#let reminder(it) = if it.side == "" { it.text } else [#strong(with-colon(it.side)) #it.text]

#let turn-track(scoring) = if scoring.turns > 0 {
  let due(turn) = scoring.reminders.filter(it => it.turn == turn).map(reminder).join(linebreak())
  let row(turn) = (tick + h(0.5em) + display(1em, tr("turn", number: turn)), due(turn))
  part(tr("turns"))
  grid(
    columns: (5.6em, 1fr),
    align: horizon,
    inset: (y: 0.35em),
    stroke: (bottom: hairline),
    ..range(1, scoring.turns + 1).map(row).flatten(),
    ..if due(none) != none { (display(1em, tr("every-turn")), due(none)) },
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

#let losses(side, enemy) = {
  let title = part-head(tr("side-units", side: side.name), note: tr("scored-by", side: enemy.name))
  let heads = ("unit", "attrition", ..side.fates).map(tr).map(caption)
  grid(
    columns: (1fr,) + (auto,) * (1 + side.fates.len()),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    inset: (x, _) => (y: 0.28em, left: if x > 0 { 0.6em } else { 0pt }),
    stroke: (_, y) => if y > 0 { (bottom: dotted) },
    grid.header(grid.cell(colspan: heads.len(), title), ..heads),
    ..unit-rows(side),
  )
}

#let how-marked(it, sides) = (
  feat: option(tr("yes")) + h(1em) + option(tr("no")),
  hold: choose-side(sides, tr("neither")),
  count: [#tr("how-many") #box(width: 4em, stroke: (bottom: 0.6pt))],
  fate: if it.fate != "" { aside(tr("from-boxes", fate: tr(it.fate))) },
).at(it.kind)

#let objective(it, sides) = {
  let scores(side) = it.scorer in ("", side.side) or it.otherwise > 0
  let otherwise = if it.otherwise > 0 and it.otherwise_name != "" { " (" + it.otherwise_name + ")" }
  (
    [#strong(it.name) \ #it.worth#otherwise],
    how-marked(it, sides),
    ..sides.map(side => if scores(side) { [] } else { grid.cell(align: center + horizon)[—] }),
  )
}

#let totals(scoring, sides) = block(above: 1.3em, breakable: false, grid(
  columns: (1fr, auto, 7em, 7em),
  align: horizon,
  inset: (x, _) => (left: if x == 0 { 0pt } else { 0.5em }, rest: 0.5em),
  stroke: (x, _) => if x > 1 { 0.6pt } else { (bottom: hairline) },
  grid.cell(colspan: 2, display(1.3em, tr("score"))),
  ..sides.map(side => align(center, caps(1em, side.name))),
  if scoring.by-unit [#strong(tr("units-destroyed")) \ #tr("by-unit-note")]
  else [#strong(tr("attrition")) \ #tr("attrition-note")],
  aside(tr("tick-note")),
  [], [],
  ..scoring.objectives.map(it => objective(it, sides)).flatten(),
  pad(y: 0.5em, caps(1.1em, tr("total")) + h(0.7em) + aside(tr("total-note"))),
  choose-side(sides, tr("draw")),
  ..(grid.cell(stroke: 1.6pt)[],) * 2,
))

#let score-sheet(title, scoring, sides, opens: true, closes: true) = {
  if opens {
    masthead(tr("game-pack"), shortened(title, 50))
    pad(top: 0.9em, sheet-title(tr("score-sheet")))
    turn-track(scoring)
  }
  let both = (sides, sides.rev()).map(it => if opens or it.first().units != () { losses(..it) })
  block(above: 1.1em, grid(columns: (1fr, 1fr), column-gutter: 1.5em, ..both))
  if closes { totals(scoring, sides) }
}
