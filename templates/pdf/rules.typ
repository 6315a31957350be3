// The special rules that a force uses, and the rulings behind its problems.

#import "theme.typ": *

#let article(title, body) = block(
  breakable: false,
  inset: (y: 0.55em),
  stroke: (bottom: hairline),
  grid(columns: (1fr, 4fr), column-gutter: 1em, display(1em, title), pad(top: 0.15em, body)),
)

#let annex(title, articles) = if articles != () {
  block(above: 1.6em, sticky: true, part-head(title))
  set par(spacing: 0.7em)
  articles.join()
}

#let special-rule(rule) = article(rule.name, {
  rule.paragraphs.join(parbreak()) + " " + aside(rule.book)
})

#let ruling(it) = article(it.number + " · " + it.title, {
  par(it.decision)
  par[_Why:_ #it.reason #aside(it.source)]
})

#let rules-in-use(roster) = {
  let books = roster.named_rules.map(book => par[#book.names.join(", "): #aside(book.source)])
  let elsewhere = if books == () { () } else { (article("To look up in the books", books.join()),) }
  annex("Special rules", roster.special_rules.map(special-rule) + elsewhere)
  annex("Rulings on the problems", roster.rulings.map(ruling))
}
