// The game pack's first sheet: the day, the dice for the bag, the table and how to play it.

#import "theme.typ": *
#import "pack-parts.typ": *
#import "verdict.typ": notice, stamp-box

#let max-dice-drawn = 40
#let map-widths = (112mm, 102mm, 92mm, 82mm)

#let dice-row(dice, fill) = {
  let die = box(width: 1em, height: 1em, radius: 0.15em, stroke: 0.6pt, fill: fill)
  let drawn = if dice <= max-dice-drawn { (die,) * dice } else { () }
  block(above: 0.7em, grid(
    columns: (auto, 1fr),
    column-gutter: 0.9em,
    align: horizon,
    total(dice, tr("dice-unit", count: dice)),
    drawn.chunks(5).map(five => box(five.join(h(0.15em)))).join(h(0.3em) + " "),
  ))
}

#let bag-share(side, role, fill) = {
  let roster = side.roster
  caption(joined(" · ", side.name, role)) + linebreak()
  if side.players != "" { strong(side.players) + linebreak() }
  if roster == none {
    display(1.3em, tr("no-force"))
    return
  }
  display(1.3em, shortened(roster.name, 44)) + linebreak()
  let spent = if roster.house_rules == () { "spent" } else { "spent-house" }
  let house-rules = strong(tr("house-rules-word"))
  tr(spent, points: roster.points, allowance: roster.allowance, house_rules: house-rules)
  dice-row(side.dice, fill)
}

#let bag(sides, brief) = {
  let role(side) = if brief != none { brief.sides.find(it => it.side == side.side).role }
  let dice = tr("dice-in-all", count: sides.map(side => side.dice).sum())
  part(tr("bag"), note: if sides.all(side => side.roster != none) { dice })
  grid(
    columns: (1fr, 1fr),
    column-gutter: 1.5em,
    inset: (top: 0.7em),
    ..sides.zip((luma(45%), none)).map(((side, fill)) => bag-share(side, role(side), fill)),
  )
}

#let passage(title, paragraphs) = if paragraphs != () {
  block(above: 1.2em, below: 0.6em, sticky: true, caps(1em, title))
  paragraphs.map(par).join()
}

#let length-and-victory(scoring) = {
  let winning = tr(if scoring.by-unit { "winning-by-unit" } else { "winning" })
  tr("length", count: scoring.turns) + " " + winning
}

#let how-to-play(brief, scoring) = {
  let worth = scoring.objectives.map(it => [#strong(with-colon(it.name)) #it.worth.])
  passage(tr("setup"), brief.setup)
  passage(tr("first-turn"), brief.first_turn)
  passage(tr("objectives"), brief.aims)
  passage(tr("victory"), (length-and-victory(scoring), ..brief.victory, ..worth))
}

#let title-block(pack) = {
  let (brief, game) = pack
  let number = if brief != none { tr("scenario", number: brief.number) }
  let day = if brief != none { brief.date + " · " + brief.place }
  let stage = tr(if game.started { "frozen" } else { "not-started" })
  masthead(tr("game-pack"), joined(" · ", if not game.from-army-books { tr("supplement") }, number))
  pad(top: 0.9em, grid(
    columns: (1fr, auto),
    column-gutter: 1.5em,
    align: horizon,
    {
      block(below: 0.8em, sheet-title(game.title))
      let name = if game.title != pack.scoring.name { pack.scoring.name }
      if name != none or game.date != none { strong(joined(" · ", name, game.date)) + linebreak() }
      emph(joined(" · ", day, tr("game-size", count: game.points)))
    },
    if game.faults == () { stamp-box(tr("checked"), stage) } else { stamp-box(tr("failed"), none) },
  ))
  if game.faults != () { notice(tr("cannot-start"), list(..game.faults)) }
  if brief == none and not game.free-play { notice(tr("no-brief"), tr("scenario-gone")) }
}

#let sheet(pack, map-width) = {
  let (brief, svg) = pack
  title-block(pack)
  bag(pack.sides, brief)
  if pack.game.free-play {
    part(tr("free-play"))
    passage(tr("setup"), (tr("free-play-note"),))
    passage(tr("victory"), (length-and-victory(pack.scoring),))
  }
  if brief == none { return }
  let added = brief.origin == "added"
  part(tr("brief"), note: if added { brief.source } else { tr("brief-note", source: brief.source) })
  set par(spacing: 0.8em)
  pad(top: 0.8em, brief.account.map(par).join())
  let words = how-to-play(brief, pack.scoring)
  if svg == "" { words } else {
    let map = image(bytes(svg), format: "svg", width: 100%, alt: tr("map"))
    block(above: 1.2em, grid(columns: (1fr, map-width), column-gutter: 1em, words, map))
  }
}

#let briefing(pack) = on-one-sheet(map-widths, sheet.with(pack))
