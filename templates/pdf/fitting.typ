// Chooses the type size that keeps a roster to two sheets. Heights are estimated from the data, in
// em, because having typst measure them would more than double the time that a PDF takes.

#import "theme.typ": margin, type-size
#import "unit.typ": facts, options

#let line-height = 1.05

/// How many lines some words take, in a column that holds `width` letters.
#let lines(words, width) = {
  if words in (none, "") { return 0 }
  if type(words) == content { return 1 }
  words.split("\n").map(line => calc.div-euclid(line.len(), width) + 1).sum()
}

#let wide(..paragraphs) = line-height * paragraphs.pos().map(it => lines(it, 130)).sum(default: 0)

#let row-height(name, about, profile, rules) = {
  let weapons = if profile == none { () } else { profile.weapons }
  let named = weapons.map(weapon => (weapon.name, weapon.mount, ..weapon.rules).join(", "))
  let profile-lines = named.map(it => lines(it, 56))
  profile-lines += facts(profile, rules).map(it => lines(it.last(), 66))
  let name-lines = 1.1 * lines(name, 38) + about.map(it => lines(it, 40)).sum() + 1
  0.8 + line-height * calc.max(name-lines, 1.05 * profile-lines.sum(default: 0))
}

#let unit-height(unit) = {
  let problems = unit.problems.map(str).join(", ")
  let about = (unit.entry, options(unit), unit.ride, unit.carries, problems)
  let note = if unit.notes == "" { 0 } else { 0.4 + wide(unit.notes) }
  row-height(unit.name, about, unit.profile, unit.rules) + note
}

#let roster-height(roster) = {
  let (head, part, notice, emplacement) = (10.5, 4, 3.2, 2)
  let sources = roster.price_sources.map(it => (..it.names, it.source).join("; "))
  let heights = (
    head + wide(roster.notes) + 2.8 * (lines(roster.name, 38) - 1),
    ..(roster.problems.map(it => it.message + it.source), roster.house_rules)
      .filter(notices => notices != ())
      .map(notices => notice + wide(..notices)),
    ..roster.platoons.map(it => part + wide(it.notes) + it.units.map(unit-height).sum(default: 2)),
    ..(roster.given, roster.emplacements).filter(it => it != ()).map(_ => part),
    ..roster.given.map(it => row-height(it.name, (it.note,), it.profile, it.rules)),
    emplacement * roster.emplacements.len(),
    2 + 0.7 * wide(sources.join(" "), roster.credit),
  )
  heights.sum()
}

/// Needs context. A little is given up to save a second sheet that would hold next to nothing, and
/// more to save a third. A force that would need smaller type than that runs on in the usual size.
#let fitting-size(roster) = {
  let (sheet, height) = (page.height - margin.top - margin.bottom, roster-height(roster))
  // What the first sheet can leave empty below its last whole unit, and the heading that repeats.
  let waste = 12
  let (on-one, on-two) = (sheet / height, 2 * sheet / (height + waste))
  let size = if on-one >= 7.8pt { on-one } else if on-two >= 6.5pt { on-two } else { type-size }
  calc.min(size, type-size)
}
