// The quick reference, on a sheet of its own. It takes `armies.roster.quick_reference`'s view model.

#import "theme.typ": *
#import "pack-parts.typ": on-one-sheet

#let gutter = 4.5mm

/// By language, the sizes at which columns with this much terrain are known to fit a Letter sheet.
#let known-to-fit = (
  en: ((size: 8.4pt, room: 600),),
  fr: ((size: 8pt, room: 600), (size: 7.6pt, room: 900)),
)

/// In letters, with an allowance for the short line that ends each rule.
#let length-of(rules) = rules.map(it => it.name.len() + it.text.len() + 30).sum(default: 0)

/// Up to three, which end about level.
#let terrain-columns(rules) = {
  let (stacks, done) = (((),) * 3, 0)
  for rule in rules {
    stacks.at(int(3 * (done + length-of((rule,)) / 2) / length-of(rules))).push(rule)
    done += length-of((rule,))
  }
  stacks.filter(it => it != ())
}

#let bar(title, sources) = block(width: 100%, fill: luma(12%), inset: (x: 0.45em, y: 0.42em), {
  set text(white)
  grid(
    columns: (auto, 1fr),
    column-gutter: 1em,
    align: (bottom, bottom + right),
    heading(level: 2, caps(1.1em, title)),
    sources,
  )
})

#let reference-table((headings, rows, is_prose)) = {
  let count = rows.first().len()
  let cell(column, words) = if is_prose == (column == 0) { display(0.95em, words) } else { words }
  table(
    columns: if is_prose { (auto, 1fr) } else { (1fr,) + (auto,) * (count - 1) },
    align: (x, _) => if is_prose { left } else if x == 0 { left + horizon } else { right + horizon },
    inset: (x, _) => (y: 0.3em, left: if x == 0 { 0pt } else { 0.8em }, right: 0pt),
    stroke: (_, y) => (bottom: if y == 0 and headings != () { 0.6pt } else { dotted }),
    ..if headings != () { (table.header(..headings.map(it => pad(top: 0.3em, caption(it)))),) },
    ..rows.map(row => row.enumerate().map(it => cell(..it))).flatten(),
  )
}

#let note((name, words)) = block(above: 0.55em, strong(name + ".") + " " + words)

#let section(it) = {
  bar(it.title, display(0.7em, it.sources.join(" ")))
  if it.roll != "" {
    block(width: 100%, fill: luma(90%), inset: 0.45em, display(1.05em, it.roll))
  }
  it.tables.filter(each => each.rows != ()).map(reference-table).join()
  it.notes.map(note).join()
}

/// With `names-only`, for a scenario that has more rules than the sheet has room for.
#let terrain(sheet, names-only) = if sheet.terrain != () {
  block(above: 1em, bar(sheet.terrain_title, text(0.85em, emph(shortened(sheet.terrain_source, 90)))))
  if names-only { block(above: 0.55em, sheet.terrain.map(it => it.name).join(" · ")) } else {
    let filled = terrain-columns(sheet.terrain).map(rules => rules.map(it => note((it.name, it.text))).join())
    block(above: 0.55em, grid(columns: (1fr,) * 3, column-gutter: gutter, ..filled))
  }
}

#let whole-sheet(sheet, (size, names-only)) = {
  set text(size: size)
  set par(leading: 0.38em)
  block(inset: (bottom: 0.8em), grid(
    columns: (auto, 1fr),
    column-gutter: 1em,
    align: (bottom, bottom + right),
    heading(display(21pt, sheet.title)),
    caps(1em, shortened(sheet.game, 60)) + linebreak() + emph(sheet.warning),
  ))
  grid(
    columns: (1fr,) * 3,
    column-gutter: gutter,
    ..sheet.sections.chunks(3).map(each => each.map(section).join(v(0.9em))),
  )
  terrain(sheet, names-only)
  block(above: 0.9em, width: 100%, inset: (top: 0.5em), stroke: (top: 0.6pt), text(0.85em, {
    par(sheet.footnotes.map(((name, words)) => strong(name) + " " + words).join(" "))
    let sources = sheet.sources.map(it => display(0.85em, it.key) + "\u{a0}" + it.name)
    par(text(fill: faded, strong(sheet.sources_title + ".") + " " + sources.join(" · ")))
  }))
}

#let quick-reference(sheet) = {
  pagebreak(weak: true)
  let choices = (8.4pt, 8pt, 7.6pt, 7.2pt).map(size => (size, false)) + ((7.6pt, true), (6pt, true))
  // Measuring takes longer than setting the sheet does.
  let longest = calc.max(0, ..terrain-columns(sheet.terrain).map(length-of))
  let known = known-to-fit.at(language.split("-").first(), default: ()).find(it => longest <= it.room)
  if known != none {
    whole-sheet(sheet, (known.size, false))
  } else { on-one-sheet(choices, choice => whole-sheet(sheet, choice)) }
  pagebreak(weak: true)
}
