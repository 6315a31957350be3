// Chooses the type size that keeps a roster to two sheets. Heights are estimated from the data, in
// em, because having typst measure them would more than double the time that a PDF takes.

#import "theme.typ": language, margin, type-size
#import "rules.typ": column-count, entries, entry-heights, rules-size
#import "unit.typ": facts, options

#let line-height = 1.06
/// In tenths of a point. A translation is longer, and may go a little smaller to keep to two sheets.
#let smallest = if language.starts-with("en") { 64 } else { 62 }

/// How many lines some words take, in a column that holds `width` letters.
#let lines(words, width) = {
  if words in (none, "") { return 0 }
  words.split("\n").map(line => calc.div-euclid(line.len(), width) + 1).sum()
}

/// The letters that each column holds, on a sheet that is `width` em wide.
#let capacities(width) = (
  sheet: int(width * 2.3),
  name: int((0.38 * width - 6.9) * 2.3),
  weapon: (0.62 * width - 21.5) * 2.3,
  fact: int((0.62 * width - 4.6) * 2.3),
)

#let wide(room, ..paragraphs) = {
  line-height * paragraphs.pos().map(it => lines(it, room.sheet)).sum(default: 0)
}

/// Loops, since a function call is slow in typst.
#let row-height(room, about, profile, rules) = {
  let (left, right) = (0, 0)
  for words in about { if words not in (none, "") { left += calc.ceil(words.len() / room.name) } }
  for (_, words) in facts(profile, rules) { right += calc.ceil(words.len() / room.fact) }
  if profile != none {
    left += 1 + calc.ceil(profile.command.len() / room.name)
    let weapons = profile.weapons + profile.may_carry
    if weapons == () { right += 1 }
    for (name, mount, rules, range, shell) in weapons {
      let letters = name.len() + mount.len() + 1 + 0.8 * ("", ..rules).join(", ").len()
      right += calc.max(calc.ceil(letters / room.weapon), if " " in range { 2 } else { 1 })
      if shell != "" { right += 0.95 }
    }
  }
  0.7 + line-height * calc.max(left, right, 1.8)
}

#let unit-height(room, unit) = {
  let problems = unit.problems.map(str).join(", ")
  let about = (unit.name, unit.entry, options(unit), unit.ride, unit.carries, unit.stand_in)
  about += (unit.price_note, problems)
  let note = if unit.notes == "" { 0 } else { 0.4 + wide(room, unit.notes) }
  row-height(room, about, unit.profile, unit.own_rules) + note
}

/// Needs context.
#let army-rules-height(roster, size) = if roster.army_rules == () { 0 } else {
  let heights = entry-heights(entries(roster.army_rules, (), false), rules-size(size))
  3.5 + 0.87 * (heights.sum() / column-count + calc.max(..heights) / 2)
}

/// Needs context.
#let roster-height(roster, size) = {
  let room = capacities((page.width - 2 * margin.x) / size)
  let (head, part, notice, emplacement, rolls, foot) = (10.5, 4, 3.2, 2, 11, 3)
  let sources = (roster.price_sources + roster.unit_notes).map(it => (..it.names, it.source).join("; "))
  let units(platoon) = platoon.units.map(it => unit-height(room, it)).sum(default: 2)
  let heights = (
    head + wide(room, roster.notes) + 2.8 * (lines(roster.name, 38) - 1),
    wide(room, roster.community_note, ..roster.choices) + army-rules-height(roster, size),
    ..(roster.problems.map(it => it.message + it.source), roster.house_rules)
      .filter(notices => notices != ())
      .map(notices => notice + wide(room, ..notices)),
    ..roster.platoons.map(it => part + wide(room, it.notes) + wide(room, it.caution) + units(it)),
    ..(roster.given, roster.emplacements).filter(it => it != ()).map(_ => part),
    ..roster.given.map(it => {
      row-height(room, (it.name,), it.profile, it.rules) + wide(room, it.note * 2)
    }),
    emplacement * roster.emplacements.len(),
    rolls + foot + 0.62 * wide(room, sources.join(" "), roster.credit),
  )
  heights.sum()
}

/// Needs context. A little is given up to save a second sheet that would hold next to nothing, and
/// more to save a third. Failing that, its reminders may take a third sheet. A force that is too
/// long even so runs on in the usual size.
#let fitting-size(roster, has-reminders) = {
  let sheet = page.height - margin.top - margin.bottom
  // Fewer lines wrap in smaller type. Two estimates serve for all sizes.
  let (large, small) = (roster-height(roster, type-size), roster-height(roster, 7.5pt))
  let height(size) = small + (large - small) * calc.max(0, (size - 7.5pt) / (type-size - 7.5pt))
  let all = if has-reminders { entries(roster.special_rules, roster.named_rules, false) }
  let (head, column) = if all in (none, ()) { (0, 0) } else {
    let heights = entry-heights(all, 7pt)
    // The longest column is about half a rule over its share.
    (3.5, heights.sum() / column-count + calc.max(..heights) / 2)
  }
  let with-reminders(size) = {
    let letter = rules-size(size)
    (height(size) + head) * size + column * letter * calc.max(letter / 7pt, 0.95)
  }
  // What the first sheet can leave empty below its last whole unit, and the heading that repeats.
  let waste = 11
  let down-to(tenths) = range(90, tenths - 1, step: -2).map(it => it * type-size / 90)
  for size in down-to(82) { if with-reminders(size) + 2 * size <= sheet { return size } }
  for size in down-to(smallest) { if with-reminders(size) + waste * size <= 2 * sheet { return size } }
  let alone = 2 * sheet / (small + waste)
  if alone >= 6.4pt { calc.min(alone, type-size) } else { type-size }
}
