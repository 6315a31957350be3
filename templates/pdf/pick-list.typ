// The miniatures to pack, with a box to tick for each line.

#import "theme.typ": *

#let group(it, sticky: false) = block(above: 0.9em, sticky: sticky, grid(
  columns: (1.8em, 2.6em, 5fr, 8fr),
  align: (left, right, left, left),
  inset: (x, _) => (y: 0.4em, left: if x > 1 { 0.8em } else { 0pt }),
  stroke: (bottom: dotted),
  grid.header(grid.cell(colspan: 4, stroke: (bottom: 0.6pt), {
    caps(0.95em, it.title) + h(0.7em) + aside(it.note)
  })),
  ..it.picks.map(pick => (
    place(dy: -0.12em, tick-box()),
    strong(str(pick.count)),
    pick.name,
    text(fill: faded, pick.detail),
  )).flatten(),
))

/// `groups` is the `pick_list` of `armies.roster.pdf.roster_data`.
#let pick-list(groups) = if groups != () {
  block(above: 1.6em, sticky: true, part-head(tr("pick-list"), note: tr("pick-list-note")))
  // The last group is one line, the order dice, which must not get a sheet to itself.
  for (index, it) in groups.enumerate() { group(it, sticky: index == groups.len() - 2) }
}
