// Chooses the type size that keeps a roster to two sheets. Heights are estimated from the data, in
// em, because having typst measure them would more than double the time that a PDF takes.

#import "theme.typ": margin, type-size
#import "rules.typ": column-count, entries, entry-heights, rules-size
#import "unit.typ": facts, options

#let line-height = 1.06

/// How many lines some words take, in a column that holds `width` letters.
#let lines(words, width) = {
  if words in (none, "") { return 0 }
  if type(words) == content { return 1 }
  words.split("\n").map(line => calc.div-euclid(line.len(), width) + 1).sum()
}

#let wide(..paragraphs) = line-height * paragraphs.pos().map(it => lines(it, 135)).sum(default: 0)

#let weapon-lines(weapon) = {
  let letters = weapon.name.len() + weapon.mount.len() + 0.8 * ("", ..weapon.rules).join(", ").len()
  let figures = if " " in weapon.range { 2 } else { 1 }
  calc.max(calc.ceil(letters / 42), figures) + if weapon.shell != "" { 0.95 } else { 0 }
}

#let row-height(name, about, profile, rules) = {
  let profile-lines = facts(profile, rules).map(it => lines(it.last(), 82)).sum(default: 0)
  if profile != none {
    profile-lines += (profile.weapons + profile.may_carry).map(weapon-lines).sum(default: 1)
    about += (profile.quality, profile.command)
  }
  let name-lines = 1.15 * lines(name, 38) + about.map(it => lines(it, 41)).sum(default: 0) - 0.25
  0.7 + line-height * calc.max(name-lines, profile-lines, 1.8)
}

#let unit-height(unit) = {
  let problems = unit.problems.map(str).join(", ")
  let about = (unit.entry, options(unit), unit.ride, unit.carries, problems)
  let note = if unit.notes == "" { 0 } else { 0.4 + wide(unit.notes) }
  row-height(unit.name, about, unit.profile, unit.rules) + note
}

#let roster-height(roster) = {
  let (head, part, notice, emplacement, rolls, foot) = (10.5, 4, 3.2, 2, 11, 3)
  let sources = roster.price_sources.map(it => (..it.names, it.source).join("; "))
  let heights = (
    head + wide(roster.notes) + 2.8 * (lines(roster.name, 38) - 1),
    ..(roster.problems.map(it => it.message + it.source), roster.house_rules)
      .filter(notices => notices != ())
      .map(notices => notice + wide(..notices)),
    ..roster.platoons.map(it => part + wide(it.notes) + it.units.map(unit-height).sum(default: 2)),
    ..(roster.given, roster.emplacements).filter(it => it != ()).map(_ => part),
    ..roster.given.map(it => row-height(it.name, (), it.profile, it.rules) + wide(it.note * 2)),
    emplacement * roster.emplacements.len(),
    rolls + foot + 0.62 * wide(sources.join(" "), roster.credit),
  )
  heights.sum()
}

/// Needs context. A little is given up to save a second sheet that would hold next to nothing, and
/// more to save a third. Failing that, its reminders may take a third sheet. A force that is too
/// long even so runs on in the usual size.
#let fitting-size(roster, has-reminders) = {
  let (sheet, height) = (page.height - margin.top - margin.bottom, roster-height(roster))
  let all = if has-reminders { entries(roster.special_rules, roster.named_rules, false) }
  let with-reminders(size) = height * size + if all in (none, ()) { 0pt } else {
    let heights = entry-heights(all, rules-size(size))
    // The longest column is about half a rule over its share.
    3.5 * size + (heights.sum() / column-count + calc.max(..heights) / 2) * rules-size(size)
  }
  // What the first sheet can leave empty below its last whole unit, and the heading that repeats.
  let waste = 11
  let down-to(tenths) = range(90, tenths - 1, step: -2).map(it => it * type-size / 90)
  for size in down-to(78) { if with-reminders(size) <= sheet { return size } }
  for size in down-to(64) { if with-reminders(size) + waste * size <= 2 * sheet { return size } }
  let alone = 2 * sheet / (height + waste)
  if alone >= 6.4pt { calc.min(alone, type-size) } else { type-size }
}
