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

#let ruling(it) = article(it.number + " · " + it.title, {
  par(it.decision)
  par[#emph(tr("why")) #it.reason #aside(it.source)]
})

/// Each is a name, its paragraphs and their book. `named` are those that only their books explain.
#let entries(rules, named, in-full) = {
  let words(rule) = if in-full or rule.reminder == () { rule.paragraphs } else { rule.reminder }
  rules.map(rule => (rule.name, words(rule), rule.book))
  named.map(book => (tr("look-up"), (with-colon(book.names.join(", ")),), book.source))
}

#let entry((name, paragraphs, book)) = {
  let cited = aside(book.replace("p. ", "p.\u{a0}"))
  display(1em, name) + " " + h(0.2em) + paragraphs.join(parbreak()) + " " + cited + parbreak()
}

/// In em, in a column that holds `width` letters. Estimated, as in `fitting.typ`.
#let entry-height((name, paragraphs, book), width) = {
  let letters = name.len() + paragraphs.map(str.len).sum() + 0.8 * book.len()
  1.02 * (calc.ceil(letters / width) + 0.6 * (paragraphs.len() - 1)) + 0.4 * paragraphs.len()
}

#let (column-count, column-gap) = (3, 3.5mm)

/// Needs context.
#let entry-heights(entries, size) = {
  let width = (page.width - 2 * margin.x - (column-count - 1) * column-gap) / column-count
  entries.map(it => entry-height(it, width / size / 0.43))
}

#let in-columns(bodies) = {
  let width = (100% + column-gap) / column-count - column-gap
  abreast(..bodies.map(it => (width, it)).intersperse((column-gap, none)))
}

/// Columns of much the same height, which typst's own would not be.
#let balanced(entries, heights) = {
  let (shares, above, total) = (((),) * column-count, 0, heights.sum())
  for (it, height) in entries.zip(heights) {
    shares.at(calc.floor(column-count * (above + height / 2) / total)).push(it)
    above += height
  }
  in-columns(shares.map(it => it.map(entry).join()))
}

/// The size of the rules under a roster whose type is of `size`.
#let rules-size(size) = calc.min(size, calc.max(0.87 * size, 6.8pt))

#let small-part(head, size, body, breakable: false) = block(above: 1.2em, breakable: breakable, {
  head + v(0.6em)
  set text(size: size)
  set par(leading: 0.36em, spacing: 0.76em)
  body
})

#let roll(it) = {
  let leader = box(width: 1fr, inset: (x: 0.3em), line(length: 100%, stroke: dotted))
  let lines = it.modifiers.map(((case, figure)) => case + leader + strong(figure))
  if it.headings != () { lines.insert(0, emph(it.headings.join(h(1fr)))) }
  (display(1em, it.name) + " " + h(0.2em) + strong(it.roll), ..lines).join(linebreak())
}

#let what-to-roll(roster) = if roster.rolls != () {
  let head = part-head(tr("what-to-roll"), note: roster.caution)
  context small-part(head, rules-size(text.size), in-columns(roster.rolls.map(roll)))
}

#let special-rules(rules, named, in-full: true, title: "special-rules", note: none) = {
  if rules + named == () { return }
  context {
    let (all, size) = (entries(rules, named, in-full), rules-size(text.size))
    let heights = entry-heights(all, size)
    // Those that might not fit one sheet run from one sheet to the next.
    let is-long = heights.sum() * size / column-count > 0.75 * page.height
    let body = if not is-long { balanced(all, heights) } else {
      columns(column-count, gutter: column-gap, all.map(entry).join())
    }
    small-part(part-head(tr(title), note: note), size, body, breakable: is-long)
  }
}

#let army-rules(roster) = {
  let note = if roster.shared_note != "" { roster.shared_note }
  special-rules(roster.army_rules, (), in-full: false, title: "army-rules", note: note)
}

#let problem-rulings(roster) = annex(tr("problem-rulings"), roster.rulings.map(ruling))

#let rules-in-use(roster) = {
  special-rules(roster.special_rules, roster.named_rules)
  problem-rulings(roster)
}
