// What is said of one unit, on the roster and on its card alike.

#import "theme.typ": *

#let figure-widths = (morale: 2.8em, damage: 3.5em, move: 3.9em)
#let weapon-widths = (range: 3.7em, shots: 2.4em, pen: 2em)
#let (label-width, label-letters) = (3.7em, 8)

#let centred(widths, cells) = {
  widths.values().zip(cells).map(((width, body)) => (width, align(center, body)))
}
#let weapon-cells(name, ..figures) = abreast(
  (100% - weapon-widths.values().sum(), name),
  ..centred(weapon-widths, figures.pos()),
)
#let weapon-heads = weapon-cells(..("weapon", ..weapon-widths.keys()).map(tr).map(caption))

/// In the order of `figure-widths`.
#let figures(profile) = {
  let morale = if profile.morale == none { "" } else { str(profile.morale) }
  (morale, profile.damage, profile.move).map(it => if it == "" { "–" } else { it })
}

#let strength(profile) = {
  let (movement, seats) = if profile.vehicle == none { (movement: "", seats: 0) } else {
    profile.vehicle
  }
  joined(
    " · ",
    profile.quality,
    if profile.men > 0 { tr("men", count: profile.men) },
    if movement != "" { tr(movement) },
    if seats > 0 { tr("seats", count: seats) },
  )
}

#let price(unit) = display(1.2em, number(unit.points)) + if unit.unchecked {
  // The dagger hangs in the margin, so that the figures stay in one column.
  box(place(bottom + left, dx: 0.1em, dy: -0.4em, text(size: 0.8em, "†")))
}

#let price-mark(unit) = if unit.house_price { tr("house-price") } else if unit.site_price {
  tr("site-price")
} else if unit.doubtful { tr("doubtful") }

#let option(it) = {
  let sign = if it.points < 0 { "−" } else { "+" }
  let cost = if it.offered { sign + str(calc.abs(it.points)) } else { tr("not-on-offer") }
  times(it.count, it.name) + "\u{a0}" + cost
}

#let options(unit) = if unit.options != () {
  let base = if not unit.house_price { tr("base", points: unit.base_points).replace(" ", "\u{a0}") }
  joined(", ", base, ..unit.options.map(option))
}

#let weapon-line = block.with(width: 100%, inset: (top: 0.2em, bottom: 0.26em))

#let weapon-row(weapon, lead, ruled) = weapon-line(stroke: if ruled { (top: dotted) }, {
  let name = lead + " " + joined(", ", weapon.name, weapon.mount)
  if weapon.other_rules != () { name += " " + aside(weapon.other_rules.join(", ")) }
  if weapon.note != "" { name += " " + aside("(" + weapon.note + ")") }
  weapon-cells(name, weapon.range, weapon.shots, weapon.pen)
  if weapon.shell != "" { block(inset: (left: 1.25em, top: 0.42em), text(0.92em, weapon.shell)) }
})

/// Its weapons as they are rolled.
#let weapon-rows(profile) = {
  for (index, weapon) in profile.weapons.enumerate() {
    weapon-row(weapon, strong(str(weapon.count) + "×"), index > 0)
  }
  for (index, weapon) in profile.may_carry.enumerate() {
    weapon-row(weapon, emph(tr(if index == 0 { "as-modelled" } else { "or" })), index > 0)
  }
  if profile.may_carry == () and profile.armed != "" { weapon-line(profile.armed) }
}

#let brackets = regex("\\([^)]{1,24}\\)")
#let unbroken(found) = found.text.replace(" ", "\u{a0}")

/// Pairs of a label and its words.
#let facts(profile, rules) = {
  if profile != none {
    profile.armour.map(words => (tr("armour"), words.replace(brackets, unbroken)))
    if profile.vehicle != none and profile.vehicle.tows != "" {
      ((tr("can-tow"), capfirst(profile.vehicle.tows)),)
    }
  }
  if rules != () { ((tr("rules"), rules.join(", ")),) }
  ()
}

#let fact-lines(facts) = for (name, words) in facts {
  let is-long = name.clusters().len() > label-letters
  let line = if is-long { caption(name) + h(0.5em) } else { box(width: label-width, caption(name)) }
  line += words
  block(inset: (top: 0.24em, bottom: 0.14em), par(hanging-indent: label-width, line))
}
