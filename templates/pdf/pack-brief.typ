// The game pack's first sheet: the day, the dice for the bag, the table and how to play it.

#import "theme.typ": *
#import "pack-parts.typ": *
#import "verdict.typ": notice, stamp

#let max-dice-drawn = 40
#let map-widths = (112mm, 102mm, 92mm, 82mm)

#let bag-share(side, role) = {
  let roster = side.roster
  caption(joined(" · ", side.side, role)) + linebreak()
  if roster == none {
    display(1.3em, "No force yet")
    return
  }
  display(1.3em, shortened(roster.name, 44)) + linebreak()
  [#roster.points of #roster.allowance points]
  if roster.house_rules != () [, with #strong("house rules") (see its roster)]
  let die = box(width: 1em, height: 1em, radius: 0.15em, stroke: 0.6pt, fill: {
    if side.side == "german" { luma(45%) }
  })
  let drawn = if side.dice <= max-dice-drawn { (die,) * side.dice } else { () }
  block(above: 0.7em, grid(
    columns: (auto, 1fr),
    column-gutter: 0.9em,
    align: horizon,
    total(side.dice, if side.dice == 1 { "order die" } else { "order dice" }),
    drawn.chunks(5).map(five => box(five.join(h(0.15em)))).join(h(0.3em) + " "),
  ))
}

#let bag(sides, brief) = {
  let role(side) = if brief != none { brief.sides.find(it => it.side == side.side).role }
  let dice = counted(sides.map(side => side.dice).sum(), "die", "dice")
  part("In the bag", note: if sides.all(side => side.roster != none) { dice + " in all" })
  grid(
    columns: (1fr, 1fr),
    column-gutter: 1.5em,
    inset: (top: 0.7em),
    ..sides.map(side => bag-share(side, role(side))),
  )
}

#let passage(title, paragraphs) = if paragraphs != () {
  block(above: 1.2em, below: 0.6em, sticky: true, caps(1em, title))
  paragraphs.map(par).join()
}

#let how-to-play(brief, scoring) = {
  let worth = scoring.objectives.map(it => [#strong(it.name + ":") #it.worth.])
  let length = [
    The game lasts #counted(scoring.turns, "turn", "turns"). Each side scores the attrition value of
    every enemy unit destroyed, and the higher total wins.
  ]
  passage("Set-up", brief.setup)
  passage("First turn", brief.first_turn)
  passage("Objectives", brief.aims)
  passage("Length and victory", (length, ..brief.victory, ..worth))
}

#let title-block(pack) = {
  let (brief, game) = pack
  let number = if brief != none { "Scenario " + str(brief.number) }
  let day = if brief != none { brief.date + " · " + brief.place }
  let checked = "Checked, " + if game.started { "forces frozen" } else { "not yet started" }
  masthead("Game pack", joined(" · ", "The Liberation of Paris", number))
  pad(top: 0.9em, grid(
    columns: (1fr, auto),
    column-gutter: 1.5em,
    align: horizon,
    {
      block(below: 0.8em, sheet-title(pack.scoring.name))
      emph(joined(" · ", day, str(game.points) + " points"))
    },
    stamp((stamp: if game.faults == () { checked } else { failed })),
  ))
  if game.faults != () { notice("This game can’t start yet", list(..game.faults)) }
  if brief == none { notice("No brief or map", [This scenario is no longer in the catalogue.]) }
}

#let sheet(pack, map-width) = {
  let (brief, svg) = pack
  title-block(pack)
  bag(pack.sides, brief)
  if brief == none { return }
  part("The brief", note: brief.source + ", by David Poulin, retold. Rivoli is unofficial.")
  set par(spacing: 0.8em)
  pad(top: 0.8em, brief.account.map(par).join())
  let words = how-to-play(brief, pack.scoring)
  if svg == "" { words } else {
    let map = image(bytes(svg), format: "svg", width: 100%, alt: "Map of the table")
    block(above: 1.2em, grid(columns: (1fr, map-width), column-gutter: 1em, words, map))
  }
}

#let briefing(pack) = on-one-sheet(map-widths, sheet.with(pack))
