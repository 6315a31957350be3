// One force's PDF: the order of battle, then the parts that were asked for.

#import "theme.typ": given-data, document-style, shows
#import "roster.typ": order-of-battle
#import "rules.typ": problem-rulings
#import "verdict.typ": sheets

#let (roster, pick_list, code, paper, parts) = given-data()

#show: document-style.with(title: roster.name, paper: paper)
#show: sheets.with(roster)

#if shows("roster") {
  let rules = if "rules" in parts { "in-full" } else { "reminders" }
  order-of-battle(roster, code: code, platoon-sheets: "platoon-sheets" in parts, rules: rules)
}
#if "rules" in parts { problem-rulings(roster) }
// A part's file is read only if it is wanted, to save time.
#if "pick-list" in parts {
  import "pick-list.typ": pick-list
  pick-list(pick_list)
}
#if "quick-reference" in parts {
  import "quick-reference.typ": quick-reference
  quick-reference(given-data().reference)
}
#if "cards" in parts {
  import "cards.typ": unit-cards
  unit-cards(roster)
}
