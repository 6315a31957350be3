# The made-up example in release 1.0.0's docs/catalogue.md.
sentry-squad:
  name: Sentry Squad
  aliases: [Sentries]
  army: german
  kind: squad
  men: {min: 5, max: 10}
  cost: {regular: 50}
  extra_man: {regular: 10}
  weapons: [{weapon: rifle, each_man: true}]
  options:
    lmg: {name: Light machine gun, cost: 20, takes: 2, weapon: lmg, replaces: rifle}
    bicycles: {name: Bicycles, cost: 1, per_man: true, adds_rule: bicycles}
  source: stand-in
  note: Priced as heer-infantry-squad.
