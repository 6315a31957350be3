// The rules in play, and the dice tables that they call for.

#import "theme.typ": *
#import "pack-parts.typ": *
#import "rules.typ": special-rules

#let modifiers((question, choices)) = {
  if question != "" { caption(question) + h(0.4em) }
  choices.map(((name, figure)) => name + "\u{a0}" + strong(figure)).join(" · ")
}

#let outcome((band, title, words, then)) = (
  if band == "" { aside(tr("no-roll")) } else { display(1em, band) },
  {
    strong(title + ".") + " " + words
    for (name, key) in then [ #emph(tr("follow-up", name: name)) #key.]
  },
)

#let dice-table(it) = block(breakable: false, inset: (top: 1.1em), {
  block(below: 0.5em, display(1.2em, it.name))
  par(it.summary)
  if it.modifiers != () { par(it.modifiers.map(modifiers).join(linebreak())) }
  block(above: 0.6em, below: 0.6em, grid(
    columns: (5em, 1fr),
    inset: (y: 0.35em),
    stroke: (_, y) => (top: if y == 0 { 0.6pt } else { hairline }, bottom: 0.6pt),
    ..it.rows.map(outcome).flatten(),
  ))
  if it.oddities != () { par(leading: 0.35em, aside(it.oddities.join(" "))) }
})

#let rules-in-play(name, pack) = {
  masthead(tr("game-pack"), name)
  pad(top: 0.9em, sheet-title(tr("rules-in-play")))
  if pack.tables != () { part(tr("dice-tables"), note: tr("dice-tables-note")) }
  for pair in pack.tables.chunks(2) {
    let abreast = grid(columns: (1fr,) * pair.len(), column-gutter: 1.5em, ..pair.map(dice-table))
    block(breakable: false, abreast)
  }
  special-rules(pack.rules, pack.named-rules, note: tr("not-checked"))
}
