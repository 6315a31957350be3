"""A catalogue small enough to check in milliseconds, with shipped slugs and made-up figures."""

from .fixture_folder import INFANTRY, PALAIS, PARIS, SELECTORS, SIDES, TANKS, WEAPONS

FILES = {
    WEAPONS: "lmg: {name: Light machine gun, range: '1', shots: '1', pen: '-'}",
    "core/special-rules.yaml": "rubble: {name: Rubble, category: terrain, book: Made up}",
    SIDES: """
german: {name: German, colour: '#111111', armies: [german]}
french: {name: French, colour: '#222222'}
polish: {name: Polish, colour: '#333333'}
""",
    f"{PARIS}/armies.yaml": "german: {name: German}",
    f"{PARIS}/settings.yaml": "paris: {name: Inside Paris}",
    f"{PARIS}/granted-options.yaml": "panzerfaust: {name: Panzerfaust, cost: 1, source: Made up}",
    f"{PARIS}/free-play.yaml": "german: {name: Free play, source: Made up}",
    **{
        f"{PARIS}/{name}.yaml": "{}"
        for name in ("rulings", "attrition", "emplacements", "general-rules", "dice-tables")
    },
    INFANTRY: """
heer-infantry-squad:
  name: Heer Infantry Squad
  army: german
  kind: squad
  men: {min: 5, max: 10}
  cost: {regular: 1, veteran: 2}
  extra_man: {regular: 10, veteran: 13}
  options:
    lmg: {name: Light machine gun, cost: 1, takes: 2, weapon: lmg}
    bicycles: {name: Bicycles, cost: 1}
  source: stand-in
german-medic: &team
  {name: T, army: german, kind: team, men: {min: 1, max: 1}, cost: {regular: 1}, source: stand-in}
pak-36: *team
bus: *team
""",
    TANKS: """
panther:
  name: Panther
  army: german
  kind: tank
  cost: {inexperienced: 284, regular: 355, veteran: 426}
  damage: 8
  movement: tracked
  source: stand-in
tiger-i:
  name: Tiger I
  <<: {army: german, kind: tank, cost: {regular: 1}, damage: 1, movement: tracked, source: stand-in}
""",
    SELECTORS: """
sicherung-zug:
  name: Sicherung Zug
  side: german
  source: Made up
  slots:
    medic: {name: Medic, units: [german-medic]}
    gun: {name: Gun, units: [pak-36]}
  rules:
    - {kind: bar, text: No guns., kinds: [gun], armies: [german], settings: [paris]}
    - kind: grant
      text: Panzerfausts for all.
      option: panzerfaust
panzer-kompanie-paris:
  name: Panzer Kompanie Paris
  side: german
  source: Made up
  slots:
    armour: {name: Armour, min: 3, max: 5, units: [panther], caps: {panther: 1}}
normandy-1944: {name: 1944 Normandy, side: german, source: Made up}
liberation-1942-45: {name: 1942-45 Liberation, side: french, source: Made up}
""",
    PALAIS: """
number: 5
name: The Grand Palais
date: 1944-08-23
place: Paris
summary: Made up.
both: {name: The Grand Palais, source: Made up, setting: paris}
german:
  platoons:
    panzer-kompanie-paris: {slots: {armour: {max: 4}}}
french:
  platoons:
    liberation-1942-45: {}
""",
}
