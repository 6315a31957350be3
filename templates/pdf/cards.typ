// Unit cards to cut out, eight to a sheet. A pair grows taller if one of its units needs the room.

#import "theme.typ": *
#import "unit.typ": *
#import "verdict.typ": warning

#let cut = (paint: luma(35%), thickness: 0.5pt, dash: "dashed")
#let max-boxes = 30

#let casualty-box = tick-box(size: 4mm)
#let last-box = box(width: 4mm, height: 4mm, stroke: 1.8pt, fill: luma(80%), baseline: 0.2em)

/// The heavy box is the loss that takes it to half strength.
#let casualty-boxes(profile) = {
  let last = if profile.removed_at != none { profile.men - profile.removed_at }
  let boxes = range(1, profile.men + 1).map(n => if n == last { last-box } else { casualty-box })
  boxes.chunks(5).map(five => box(five.join(h(0.7mm)))).join(h(1.6mm, weak: true) + " ")
}

#let casualties(profile) = if profile.vehicle != none {
  let states = (tr("immobilised"), tr("knocked-out"))
  caption(tr("damage")) + linebreak()
  states.map(state => box[#casualty-box#h(0.4em)#state]).join(h(1em))
} else {
  caption(tr("casualties"))
  if profile.half_strength != "" { h(0.5em) + aside(profile.half_strength) }
  linebreak()
  if profile.men in range(1, max-boxes + 1) { casualty-boxes(profile) } else {
    box(width: 20mm, height: 6mm, stroke: 0.6pt)
  }
}

#let card-foot(roster, card) = grid(
  columns: (1fr, 24mm),
  column-gutter: 2mm,
  align: bottom,
  {
    casualties(card.profile)
    // Once cut out, a card has no sheet's foot to carry the verdict, or to explain †.
    let key = if card.unchecked { aside("†\u{a0}" + tr("unchecked")) }
    let whose = joined(h(0.6em), warning(roster), aside(shortened(card.platoon, 36)), key)
    block(above: 1em, text(size: 0.85em, whose))
  },
  rect(width: 100%, height: 15mm, radius: 1.5mm, stroke: 0.6pt, align(top, caption(tr("pins")))),
)

#let card-figures(profile) = {
  let names = ("morale", "damage", "advance-run").map(key => caption(tr(key)))
  let pairs = names.zip(figures(profile)).map(((name, it)) => name + h(0.4em) + display(1.25em, it))
  block(width: 100%, inset: (y: 0.45em), stroke: (y: 0.8pt), pairs.join(h(1fr)))
}

#let card-body(roster, card) = {
  let (profile,) = card
  let about = joined(" · ", card.entry, strength(profile))
  let title = joined(linebreak(), display(1.3em, card.name), if about != none { strong(about) })
  let worth = if not roster.from_army_books { caption(tr("attrition-value", points: card.attrition)) }
  abreast(
    (2.9em, text(size: 1.2em, map-symbol(profile.kind))),
    (100% - 9em, title),
    (6.1em, align(right, joined(linebreak(), card.corner, worth))),
  )
  v(0.5em)
  card-figures(profile)
  v(0.5em)
  if profile.weapons + profile.may_carry != () { weapon-heads + v(0.2em) }
  weapon-rows(profile)
  if profile.command != "" { fact-lines(((tr("command"), profile.command),)) }
  fact-lines(facts(profile, card.rules))
  if card.remark != none { block(above: 0.35em, emph(shortened(card.remark, 240))) }
}

#let cards-of(roster) = {
  for platoon in roster.platoons {
    platoon.units.map(unit => (
      ..unit,
      platoon: platoon.name,
      corner: price(unit) + if price-mark(unit) != none { linebreak() + caption(price-mark(unit)) },
      remark: joined(
        ". ",
        unit.price_note.trim(".", at: end),
        unit.ride,
        unit.carries,
        unit.stand_in,
        unit.notes.split().join(" "),
      ),
    ))
  }
  for given in roster.given.filter(given => given.profile != none) {
    let more = (entry: "", platoon: tr("given"), corner: caps(1em, tr("free")), remark: given.note)
    (given + more + (unchecked: false),) * given.count
  }
  ()
}

#let unit-cards(roster) = {
  let pairs = cards-of(roster).chunks(2)
  if pairs == () { return }
  pagebreak(weak: true)
  set text(size: 8.5pt)
  for pair in pairs {
    let cell(stroke, body) = grid.cell(stroke: (x: cut, ..stroke), inset: (x: 3.5mm), body)
    block(breakable: false, grid(
      // The empty first column holds every card to the same least height.
      columns: (0pt,) + (50%,) * pair.len(),
      block(height: 42mm),
      ..pair.map(card => cell((top: cut), pad(top: 3.5mm, bottom: 1mm, card-body(roster, card)))),
      [],
      ..pair.map(card => cell((bottom: cut), pad(bottom: 3mm, card-foot(roster, card)))),
    ))
  }
}
