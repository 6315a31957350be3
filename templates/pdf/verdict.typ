// The verdict: stamped on the first sheet, and repeated at the foot of every one.

#import "theme.typ": *

#let stamp-box(verdict, proviso) = rotate(-3deg, reflow: true, {
  let words = caps(1.6em, verdict) + if proviso != none { linebreak() + caps(0.85em, proviso) }
  let inner = box(stroke: 0.8pt, radius: 1.8pt, inset: (x: 0.8em, y: 0.55em), words)
  box(stroke: 0.8pt, radius: 3pt, inset: 1.6pt, align(center, inner))
})

#let stamp(roster) = stamp-box(
  tr(if roster.legal { "legal" } else { "not-legal" }),
  if roster.house_rules != () { tr("with-house-rules") },
)

/// Nothing for a force that is plainly legal.
#let warning(roster) = if not roster.legal {
  box(fill: black, inset: (x: 0.45em), outset: (y: 0.3em), text(white, caps(1em, roster.stamp)))
} else if roster.house_rules != () {
  box(stroke: 0.6pt, inset: (x: 0.45em), outset: (y: 0.3em), caps(1em, roster.stamp))
}

#let sheet-foot(title, mark: none) = text(size: 7.5pt, grid(
  columns: (auto, 1fr, auto),
  if mark != none { mark + h(1em) },
  aside(shortened(title, 50)),
  if not is-piece {
    context display(1em, tr("sheet", number: here().page(), total: counter(page).final().first()))
  },
))

/// Sheets that belong to one force. Each bears its name, its number and any warning.
#let sheets(roster, body) = {
  set page(footer: sheet-foot(roster.name, mark: warning(roster)))
  body
}

#let notice(title, body) = block(
  above: 0.8em,
  width: 100%,
  inset: (left: 0.9em, rest: 0.6em),
  stroke: (left: 3pt, rest: 0.6pt),
  block(sticky: true, below: 0.6em, caps(1em, title)) + body,
)

#let problem(it) = {
  let rulings = tr("rulings", count: it.rulings.len(), numbers: it.rulings.join(", "))
  [#it.message #aside(joined(semicolon, it.source, if it.rulings != () { rulings }))]
}

#let notices(roster) = {
  let piece = piece-of(roster)
  if roster.problems != () {
    let count = piece.at("problems", default: roster.problems.len())
    let start = piece.at("problems-before", default: 0) + 1
    notice(tr("problems", count: count), enum(start: start, ..roster.problems.map(problem)))
  }
  if roster.house_rules != () and piece.opens {
    notice(tr("house-rules"), list(..roster.house_rules))
  }
}
