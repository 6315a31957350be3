// The order of battle. Every function here takes the `roster` of `armies.roster.pdf.roster_data`.

#import "theme.typ": *
#import "fitting.typ": fitting-size
#import "platoons.typ": emplacements-part, given-part, platoon-part
#import "rules.typ": army-rules, special-rules, what-to-roll
#import "verdict.typ": notices, stamp

/// `code` is what `armies.roster.pdf.qr_code` gives.
#let qr-code(code) = align(center, link(code.link, {
  image(bytes(code.svg), format: "svg", width: 21mm, alt: tr("qr-code"))
  block(above: 0.6em, caption(tr("online")))
}))

#let totals(roster) = grid(
  columns: (3fr, 5fr, 2fr) + if not roster.from_army_books { (2.4fr,) },
  stroke: 0.6pt,
  inset: (x: 0.6em, y: 0.5em),
  ..(
    (tr("points"), roster.points, roster.balance),
    (tr("allowance"), roster.allowance, roster.allowance_note),
    (tr("order-dice"), roster.order_dice, ""),
    ..if not roster.from_army_books { ((tr("attrition"), roster.attrition, tr("at-stake")),) },
  ).map(((name, figure, note)) => [#caption(name) \ #display(1.7em, number(figure))#h(0.2em) #note]),
)

#let roster-masthead(roster) = masthead(tr("order-of-battle"), roster.side_title)

#let roster-head(roster, code: none) = {
  let size = if roster.name.clusters().len() > 60 { 1.4 } else { 2.3 }
  let boxed = {
    roster-masthead(roster)
    pad(y: 0.9em, grid(
      columns: (1fr, auto),
      column-gutter: 1.5em,
      align: horizon,
      {
        context block(below: 0.8em, heading(display(size * text.size, roster.name)))
        emph(joined(" · ", roster.scenario, roster.setting))
        for choice in roster.choices { linebreak() + strong(choice) }
      },
      stamp(roster),
    ))
    totals(roster)
  }
  if code == none { boxed } else {
    grid(columns: (1fr, auto), column-gutter: 1.5em, align: (top, horizon), boxed, qr-code(code))
  }
  if roster.community_note != "" { block(above: 0.6em, aside(roster.community_note)) }
  notices(roster)
  if roster.notes != "" { pad(top: 0.8em, notes(roster.notes)) }
  army-rules(roster)
}

#let price-source(cited) = {
  if cited.unchecked { "†\u{a0}" }
  with-colon(cited.names.join(semicolon)) + " " + emph(cited.source) + "."
}

#let small-print(title, items) = par({
  (text(size: 1.2em, caption(tr(title))), ..items).join(h(0.5em) + " ")
})

#let roster-foot(roster) = block(above: 1em, breakable: false, text(size: 0.8em, {
  set par(leading: 0.38em)
  if roster.unit_notes != () {
    let noted(it) = with-colon(it.names.join(semicolon)) + " " + emph(it.source)
    small-print("unit-notes", roster.unit_notes.map(noted))
  }
  if roster.transcriptions != () {
    small-print("transcriptions", (roster.transcriptions.map(it => it.name).join(semicolon) + ".",))
  }
  if roster.price_sources != () {
    small-print("price-sources", roster.price_sources.map(price-source))
  }
  par(aside(roster.credit))
}))

/// What comes after its platoons. `rules` is "reminders", "in-full" or none.
#let roster-close(roster, rules: none) = {
  given-part(roster) + emplacements-part(roster) + what-to-roll(roster)
  if rules != none {
    special-rules(roster.special_rules, roster.named_rules, in-full: rules == "in-full")
  }
  roster-foot(roster)
}

#let order-of-battle(roster, code: none, platoon-sheets: false, rules: none) = context {
  let (opens, closes) = piece-of(roster)
  let is-whole = opens and closes
  let is-fitted = is-whole and not platoon-sheets
  set text(size: if is-fitted { fitting-size(roster, rules != none) } else { type-size })
  if opens { roster-head(roster, code: code) } else { notices(roster) }
  if is-whole and roster.platoons == () { pad(top: 1.5em, aside(tr("no-platoons"))) }
  roster.platoons.map(platoon-part.with(roster)).join(if platoon-sheets { pagebreak() })
  if closes { roster-close(roster, rules: rules) }
}
