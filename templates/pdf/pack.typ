// The game pack: the brief, both rosters, the rules in play and the score sheet.

#import "theme.typ": *
#import "platoons.typ": platoon-part
#import "pack-brief.typ": briefing, dice-row
#import "pack-parts.typ": shrunk-to-fit
#import "pack-rules.typ": rules-in-play
#import "pack-score.typ": score-sheet
#import "quick-reference.typ": quick-reference
#import "roster.typ": order-of-battle, roster-close, roster-head, roster-masthead
#import "verdict.typ": notices, sheet-foot, warning

#let pack = given-data()
#let title = pack.game.title

/// The sheets get handed round, so each one says if the pair has failed its checks.
#let section(name, mark: none, body) = {
  let failed = if pack.game.faults != () { warning((legal: false, stamp: tr("failed"))) }
  set page(footer: sheet-foot(name, mark: joined(h(0.6em), failed, mark)))
  body
}

#let platoon-dice(platoon, roster) = block(above: 1.1em, breakable: false, {
  caption(tr("platoon-dice") + " · " + tr("of-side", count: roster.order_dice))
  dice-row(platoon.dice, none)
})

/// One to hand to each player, so each is headed, and its type shrinks sooner than run over.
#let platoon-sheets(roster) = for (place, platoon) in roster.platoons.enumerate(start: 1) {
  pagebreak(weak: true)
  shrunk-to-fit({
    if place == 1 and piece-of(roster).opens { roster-head(roster) }
    else { roster-masthead(roster) + if place == 1 { notices(roster) } }
    platoon-dice(platoon, roster)
    platoon-part(roster, platoon)
    if place == roster.platoons.len() and piece-of(roster).closes { roster-close(roster) }
  })
}

#show: document-style.with(title: tr("pack-title", scenario: title), paper: pack.paper)

#if shows("brief") { section(title, briefing(pack)) }
#for (roster,) in pack.sides.filter(side => side.roster != none and shows("rosters")) {
  let shared = pack.platoon-sheets and roster.platoons != ()
  let body = if shared { platoon-sheets(roster) } else {
    order-of-battle(roster, rules: "reminders")
  }
  section(roster.name, mark: warning(roster), body)
}
#if shows("rules") and (pack.rules != () or pack.named-rules != ()) {
  let body = rules-in-play(title, pack)
  section(title, shrunk-to-fit(body, sizes: (8.5pt, 7.6pt)))
}
#if shows("reference") and "reference" in pack { section(title, quick-reference(pack.reference)) }
#if shows("score") {
  let (opens, closes) = piece-of(pack)
  let body = score-sheet(title, pack.scoring, pack.sides, opens: opens, closes: closes)
  // So many rows would not fit one sheet in any size.
  let is-long = pack.sides.any(side => side.units.len() > 80)
  section(title, if is-long or not (opens and closes) { body } else { shrunk-to-fit(body) })
}
