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
  par[#emph(tr("why")) #it.reason #aside(it.source)]
})

/// `named` are the rules that only their books explain, by book.
#let special-rules(summaries, named) = {
  let books = named.map(book => par[#book.names.join(", "): #aside(book.source)])
  let elsewhere = if books != () { (article(tr("look-up"), books.join()),) }
  annex(tr("special-rules"), summaries.map(special-rule) + elsewhere)
}

#let rules-in-use(roster) = {
  special-rules(roster.special_rules, roster.named_rules)
  annex(tr("problem-rulings"), roster.rulings.map(ruling))
}
