// The body of the roster: platoons, given figures and emplacements, a row for each.

#import "theme.typ": *
#import "unit.typ": *

#let row(..cells) = grid(columns: (1.8em, 5fr, 8.6fr, 4.4em), column-gutter: 0.7em, ..cells)
#let ruled = block.with(width: 100%, inset: (y: 0.35em), stroke: (bottom: hairline))

/// The heading comes again on each sheet that its rows run on to.
#let part(head, rows) = block(above: 1.3em, grid(
  columns: 100%,
  grid.header(head + block(above: 0.45em, row([], caption(tr("unit")), weapon-heads))),
  ..rows,
))

#let figures-row(kind, name, about, profile, figures) = row(
  map-symbol(kind),
  pad(top: 0.2em, joined(linebreak(), display(1.08em, name), ..about)),
  profile,
  pad(top: 0.2em, align(right, joined(linebreak(), ..figures))),
)

#let small(words) = text(size: 0.85em, fill: faded, words)

#let see-problems(numbers) = if numbers != () {
  let listed = shortened(numbers.map(str).join(", "), 200)
  strong(tr("see-problems", count: numbers.len(), numbers: listed))
}

#let unit-row(unit) = {
  // Each passenger names its ride, and each problem its unit, so these lists can be cut short.
  let rides = (unit.ride, shortened(unit.carries, 400)).filter(it => it != "").map(emph)
  let body = figures-row(
    unit.profile.kind,
    unit.name,
    (unit.entry, strength(unit.profile), options(unit), ..rides, see-problems(unit.problems)),
    profile-table(unit.profile, unit.rules),
    (
      price(unit),
      if unit.house_price { small(tr("house-price")) },
      // A roster that release 1.0.0 stored has no such key.
      if unit.at("site_price", default: false) { small(tr("site-price")) },
      small(tr("attrition-value", points: unit.attrition)),
    ),
  )
  // Nothing is split but a note that might be taller than a sheet.
  ruled(breakable: unit.notes.len() + 60 * unit.notes.matches("\n").len() > 1500, {
    block(breakable: false, sticky: unit.notes != "", body)
    if unit.notes != "" { pad(left: 2.5em, top: 0.4em, notes(unit.notes)) }
  })
}

#let platoon-part(platoon) = part(
  part-head(
    platoon.name,
    note: joined(" · ", platoon.selector, platoon.source),
    total: total(platoon.points, tr("pts")),
  ),
  {
    if platoon.notes != "" { (ruled(notes(platoon.notes)),) }
    if platoon.units == () { (ruled(aside(tr("no-units"))),) }
    platoon.units.map(unit-row)
  },
)

#let given-row(given) = ruled(breakable: false, figures-row(
  if given.profile == none { "unlisted" } else { given.profile.kind },
  times(given.count, given.name),
  (if given.profile != none { strength(given.profile) }, given.note),
  profile-table(given.profile, given.rules),
  (
    small(if given.order_dice == 0 { tr("no-die") } else { tr("dice", count: given.order_dice) }),
    if given.order_dice + given.attrition > 0 {
      small(tr("attrition-value", points: given.attrition))
    },
  ),
))

#let given-part(roster) = if roster.given != () {
  let head = part-head(tr("given"), note: tr("given-note"), total: caps(0.8em, tr("free")))
  part(head, roster.given.map(given-row))
}

#let emplacement-row(it) = ruled(inset: (y: 0.45em), row(
  [],
  display(1.08em, str(it.count) + "× " + it.name),
  joined(
    " · ",
    if it.measure != "" { tr("cost-per", cost: it.cost, measure: it.measure) },
    if it.rules != () { emph(it.rules.join(", ")) },
  ),
  align(right, display(1.2em, str(it.points))),
))

#let emplacements-part(roster) = if roster.emplacements != () {
  block(above: 1.3em, breakable: false, {
    part-head(tr("emplacements"), total: total(roster.emplacement_points, tr("pts")))
    roster.emplacements.map(emplacement-row).join()
  })
}
