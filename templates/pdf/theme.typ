// Paper, type and rules: black on white. Sized in em, so that one size scales a whole roster.

#let type-size = 9pt
#let margin = (x: 12mm, top: 12mm, bottom: 16mm)
#let papers = (a4: "a4", letter: "us-letter")
#let faded = luma(20%)
#let hairline = 0.4pt + luma(35%)
#let dotted = (paint: luma(45%), thickness: 0.4pt, dash: "dotted")

/// What `armies.roster.typeset` was given. Its strings are only ever shown, never evaluated.
#let given-data() = json(bytes(sys.inputs.data))
#let (text: translations, language, thousands) = given-data()

/// A long PDF is set in pieces (`armies.roster.pieces`). One may hold `only` one section.
#let is-piece = given-data().at("is-piece", default: false)
#let only = given-data().at("only", default: none)
#let shows(section) = only in (none, section)

/// Whether a roster or a score sheet `opens` and `closes` in this piece.
#let piece-of(it) = it.at("piece", default: (opens: true, closes: true))

/// As `armies.roster.punctuation.total`.
#let number(value) = if value < 1000 { str(value) } else {
  number(calc.quo(value, 1000)) + thousands + str(value).slice(-3)
}

/// The translated text for a key, with its placeholders filled in. `count` chooses a plural's form.
/// A name can't take a form here, as in `{side:masculine}`: such a text is worded in Python.
#let tr(key, ..values) = {
  let (words, values) = (translations.at(key), values.named())
  if type(words) == array {
    let form = if values.count < 100 { values.count } else { 100 + calc.rem(values.count, 100) }
    words = words.at(form).replace("{count} ", "{count}\u{a0}")
  }
  if values == (:) { return words }
  for (index, piece) in words.split(regex("[{}]")).enumerate() {
    let value = if calc.odd(index) { values.at(piece.split(":").first()) } else { piece }
    if type(value) == int { number(value) } else { value }
  }
}

#let with-colon(name) = tr("label", name: name)
#let semicolon = tr("semicolon")

/// The show rule for a whole document.
#let document-style(title: none, paper: "a4", body) = {
  set document(title: title)
  set page(paper: papers.at(paper), margin: margin, footer-descent: 4mm)
  let (lang, ..subtags) = language.split("-")
  let region = subtags.find(tag => tag.len() == 2)
  set text(font: "Libertinus Serif", size: type-size, lang: lang, region: region)
  set par(leading: 0.45em, spacing: 0.5em)
  set block(spacing: 0pt)
  show heading: it => it.body
  body
}

#let display(size, body) = text(font: "Oswald", weight: 500, size: size, body)
#let caps(size, body) = display(size, text(tracking: 0.06em, upper(body)))
#let caption(body) = text(fill: faded, caps(0.7em, body))
#let aside(body) = text(size: 0.9em, fill: faded, style: "italic", body)

#let times(count, name) = if count == 1 { name } else { str(count) + "×\u{a0}" + name }
#let capfirst(words) = upper(words.first()) + words.slice(words.first().len())

/// Only for words that are printed in full somewhere else.
#let shortened(words, limit) = {
  let letters = words.clusters()
  if letters.len() > limit { letters.slice(0, limit).join() + "…" } else { words }
}

/// Leaves out whatever is none or empty.
#let joined(separator, ..pieces) = pieces.pos().filter(it => it not in (none, "")).join(separator)

/// Pairs of a width and a body, side by side. A grid would lay each body out twice.
#let abreast(..cells) = stack(dir: ltr, ..cells.pos().map(((width, it)) => block(width: width, it)))

#let tick-box(size: 1em) = box(width: size, height: size, stroke: 0.6pt, baseline: 0.2em)

#let notes(words) = block(
  above: 0.5em,
  inset: (left: 0.6em, y: 0.15em),
  stroke: (left: 1.2pt + luma(60%)),
  emph(words),
)

/// The heading of a platoon, or of any other part, over a double rule.
#let part-head(title, note: none, total: none) = block(sticky: true, breakable: false, {
  grid(
    columns: (1fr, auto),
    column-gutter: 1em,
    align: bottom,
    {
      context box(heading(level: 2, display(1.3 * text.size, title)))
      if note != none { h(0.7em) + aside(note) }
    },
    total,
  )
  block(above: 0.45em, width: 100%, height: 1.6pt, stroke: (y: 0.6pt))
})

/// The top line of a sheet.
#let masthead(left-words, right-words) = block(
  width: 100%,
  inset: (bottom: 0.45em),
  stroke: (bottom: 0.6pt),
  caps(0.85em, left-words) + h(1fr) + caps(0.85em, right-words),
)

#let total(count, unit) = display(1.35em, number(count)) + " " + caps(0.8em, unit)

#let symbols = read("/static/symbols.svg")

/// The site's own map symbol for a kind of unit.
#let map-symbol(kind) = {
  let pen = "<svg viewBox='0 0 30 22' fill='none' stroke='#000' stroke-width='1.4' "
  let drawing = symbols.replace("<svg ", pen).replace("</svg>", "<use href='#" + kind + "'/></svg>")
  image(bytes(drawing), format: "svg", width: 1.8em)
}
