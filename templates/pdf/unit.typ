// What is said of one unit, on the roster and on its card alike.

#import "theme.typ": *

#let weapon-columns = (1fr, 5.2em, 2.7em, 2.2em)
#let weapon-align = (left, center, center, center)

#let weapon-heads = grid(
  columns: weapon-columns,
  align: weapon-align,
  ..("weapon", "range", "shots", "pen").map(tr).map(caption),
)

#let strength(profile) = strong(joined(
  " · ",
  tr("morale", quality: profile.quality, morale: profile.morale),
  if profile.men > 0 { tr("men", count: profile.men) },
))

#let price(unit) = display(1.2em, str(unit.points)) + if unit.unchecked {
  // The dagger hangs in the margin, so that the figures stay in one column.
  box(place(bottom + left, dx: 0.1em, dy: -0.4em, text(size: 0.8em, "†")))
}

#let option(it) = {
  let sign = if it.points < 0 { "−" } else { "+" }
  let cost = if it.offered { sign + str(calc.abs(it.points)) } else { tr("not-on-offer") }
  times(it.count, it.name) + "\u{a0}" + cost
}

#let options(unit) = if unit.options != () {
  let base = if not unit.house_price { tr("base", points: unit.base_points) }
  joined(", ", base, ..unit.options.map(option))
}

#let weapon-row(weapon) = (
  {
    strong(str(weapon.count) + "×") + " " + joined(", ", weapon.name, weapon.mount)
    if weapon.rules != () { " " + aside(weapon.rules.join(", ")) }
    if weapon.at("note", default: "") != "" { " " + aside("(" + weapon.note + ")") }
  },
  weapon.range,
  weapon.shots,
  weapon.pen,
)

#let vehicle-facts(profile) = {
  let (movement, damage, seats) = profile.vehicle
  joined(
    " · ",
    if movement != "" { tr(movement) },
    if damage != "" { tr("damage-value", value: strong(damage)) },
    if seats > 0 { tr("seats", count: seats) },
    if profile.armed != "" { tr("unarmed") },
  )
}

#let facts(profile, rules) = {
  if profile != none and profile.vehicle != none {
    ((tr("vehicle"), vehicle-facts(profile)),)
    if profile.vehicle.tows != "" { ((tr("can-tow"), capfirst(profile.vehicle.tows)),) }
  } else if profile != none and profile.armed != "" {
    ((tr("weapons"), profile.armed),)
  }
  if rules != () { ((tr("rules"), rules.join(", ")),) }
  ()
}

/// Its weapons as they are rolled, then its vehicle's figures and its special rules.
#let profile-table(profile, rules) = {
  if profile != none and profile.weapons != () {
    grid(
      columns: weapon-columns,
      align: weapon-align,
      inset: (y: 0.25em),
      stroke: (bottom: dotted),
      ..profile.weapons.map(weapon-row).flatten(),
    )
  }
  for (name, words) in facts(profile, rules) {
    let line = box(width: 3.7em, caption(name)) + words
    block(inset: (top: 0.3em, bottom: 0.15em), par(hanging-indent: 3.7em, line))
  }
}
