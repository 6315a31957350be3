// What is said of one unit, on the roster and on its card alike.

#import "theme.typ": *

#let weapon-columns = (1fr, 5.2em, 2.7em, 2.2em)
#let weapon-align = (left, center, center, center)

#let weapon-heads = grid(
  columns: weapon-columns,
  align: weapon-align,
  ..("Weapon", "Range", "Shots", "Pen").map(caption),
)

#let strength(profile) = strong(joined(
  " · ",
  profile.quality + ", morale\u{a0}" + str(profile.morale),
  if profile.men > 0 { counted(profile.men, "man", "men") },
))

#let price(unit) = display(1.2em, str(unit.points)) + if unit.unchecked {
  // The dagger hangs in the margin, so that the figures stay in one column.
  box(place(bottom + left, dx: 0.1em, dy: -0.4em, text(size: 0.8em, "†")))
}

#let option(it) = {
  let sign = if it.points < 0 { "−" } else { "+" }
  let cost = if it.offered { sign + str(calc.abs(it.points)) } else { "(not on offer)" }
  times(it.count, it.name) + "\u{a0}" + cost
}

#let options(unit) = if unit.options != () {
  let base = if not unit.house_price { "Base\u{a0}" + str(unit.base_points) }
  joined(", ", base, ..unit.options.map(option))
}

#let weapon-row(weapon) = (
  {
    strong(str(weapon.count) + "×") + " " + joined(", ", weapon.name, weapon.mount)
    if weapon.rules != () { " " + aside(weapon.rules.join(", ")) }
  },
  weapon.range,
  weapon.shots,
  weapon.pen,
)

#let vehicle-facts(profile) = {
  let (movement, damage, seats) = profile.vehicle
  joined(
    " · ",
    if movement != "" { sentence(movement) },
    if damage != "" [damage~#strong(damage)],
    if seats > 0 { counted(seats, "seat", "seats") },
    lower(profile.armed),
  )
}

#let facts(profile, rules) = {
  if profile != none and profile.vehicle != none {
    (("Vehicle", vehicle-facts(profile)),)
    if profile.vehicle.tows != "" { (("Can tow", sentence(profile.vehicle.tows)),) }
  } else if profile != none and profile.armed != "" {
    (("Weapons", profile.armed),)
  }
  if rules != () { (("Rules", rules.join(", ")),) }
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

#let given-dice(given) = if given.order_dice == 0 { "No order die" } else {
  counted(given.order_dice, "order die", "order dice")
}
