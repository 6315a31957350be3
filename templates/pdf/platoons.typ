// The body of the roster: platoons, given figures and emplacements, a row for each.

#import "theme.typ": *
#import "unit.typ": *

#let (symbol-width, price-width, gap) = (2.4em, 4.2em, 0.6em)
#let figures-width = figure-widths.values().sum() + gap
#let name-width = 38% - 6.3em
#let profile-width = 100% - symbol-width - name-width - price-width

#let row(symbol, name, profile, price) = abreast(
  (symbol-width, symbol),
  (name-width, name),
  (profile-width, profile),
  (price-width, align(right, price)),
)
#let profile-cells(figures, weapons) = abreast(
  ..centred(figure-widths, figures),
  (gap, none),
  (100% - figures-width, weapons),
)
#let ruled = block.with(width: 100%, inset: (y: 0.33em), stroke: (bottom: hairline))

#let column-heads = {
  let heads = profile-cells(figure-widths.keys().map(key => caption(tr(key))), weapon-heads)
  block(above: 0.45em, row(none, caption(tr("unit")), heads, none))
}

/// The heading comes again on each sheet that its rows run on to.
#let part(head, rows, has-figures: true) = block(above: 1.2em, grid(
  columns: 100%,
  grid.header(head + if has-figures { column-heads }),
  ..rows,
))

#let figures-row(name, about, profile, rules, price, remark: "") = row(
  map-symbol(if profile == none { "unlisted" } else { profile.kind }),
  pad(top: 0.15em, right: gap, {
    let (entry, ..rest) = about
    let who = if profile != none { strength(profile) }
    let own = (if who != none { strong(who) }, if profile != none { profile.command })
    joined(linebreak(), display(1.08em, name), entry, ..own, ..rest)
  }),
  {
    if profile != none {
      let rolled = figures(profile).map(it => pad(y: 0.15em, display(1.05em, it)))
      profile-cells(rolled, weapon-rows(profile))
    }
    if remark != "" { pad(left: gap, y: 0.2em, remark) }
    pad(left: gap, fact-lines(facts(profile, rules)))
  },
  pad(top: 0.15em, joined(linebreak(), ..price)),
)

#let small(words) = text(size: 0.85em, fill: faded, words)

#let see-problems(numbers) = if numbers != () {
  let listed = shortened(numbers.map(str).join(", "), 200)
  strong(tr("see-problems", count: numbers.len(), numbers: listed))
}

#let unit-row(roster, unit) = {
  // Each passenger names its ride, and each problem its unit, so these lists can be cut short.
  let rides = (unit.price_note, unit.ride, shortened(unit.carries, 400), unit.stand_in)
  let rides = rides.filter(it => it != "").map(emph)
  let body = figures-row(
    unit.name,
    (unit.entry, options(unit), ..rides, see-problems(unit.problems)),
    unit.profile,
    unit.own_rules,
    (
      price(unit),
      if price-mark(unit) != none { small(price-mark(unit)) },
      if not roster.from_army_books { small(tr("attrition-value", points: unit.attrition)) },
    ),
  )
  // Nothing is split but a note that might be taller than a sheet.
  ruled(breakable: unit.notes.len() + 60 * unit.notes.matches("\n").len() > 1500, {
    block(breakable: false, sticky: unit.notes != "", body)
    if unit.notes != "" { pad(left: 2.5em, top: 0.4em, notes(unit.notes)) }
  })
}

#let platoon-part(roster, platoon) = part(
  part-head(
    platoon.name,
    note: joined(" · ", platoon.selector, platoon.source, platoon.caution),
    total: total(platoon.points, tr("pts")),
  ),
  {
    if platoon.notes != "" { (ruled(notes(platoon.notes)),) }
    if platoon.units == () { (ruled(aside(tr("no-units"))),) }
    platoon.units.map(unit-row.with(roster))
  },
)

#let given-row(given) = ruled(breakable: false, figures-row(
  times(given.count, given.name),
  (none,),
  given.profile,
  given.rules,
  remark: given.note,
  (
    small(if given.order_dice == 0 { tr("no-die") } else { tr("dice", count: given.order_dice) }),
    if given.order_dice + given.attrition > 0 {
      small(tr("attrition-value", points: given.attrition))
    },
  ),
))

#let given-part(roster) = if roster.given != () {
  let head = part-head(tr("given"), note: tr("given-note"), total: caps(0.8em, tr("free")))
  let has-figures = roster.given.any(it => it.profile != none)
  part(head, roster.given.map(given-row), has-figures: has-figures)
}

#let emplacement-row(it) = ruled(inset: (y: 0.45em), row(
  none,
  display(1.08em, str(it.count) + "× " + it.name),
  pad(left: gap, top: 0.2em, joined(
    " · ",
    if it.measure != "" { tr("cost-per", cost: it.cost, measure: it.measure) },
    if it.rules != () { emph(it.rules.join(", ")) },
  )),
  display(1.2em, number(it.points)),
))

#let emplacements-part(roster) = if roster.emplacements != () {
  block(above: 1.3em, breakable: false, {
    part-head(tr("emplacements"), total: total(roster.emplacement_points, tr("pts")))
    roster.emplacements.map(emplacement-row).join()
  })
}
