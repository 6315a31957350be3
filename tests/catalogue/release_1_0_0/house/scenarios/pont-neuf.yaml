# The made-up example in release 1.0.0's docs/catalogue.md.
number: 8
name: Assault on the Pont Neuf
date: 1944-08-21
place: The Seine
summary: The FFI try to take a bridge from its sentries.

both:
  name: The Pont Neuf
  source: House rules
  setting: paris
  default_points: 500

german:
  platoons:
    bridge-guard:
      min: 1
      max: 1
      slots:
        squads: {min: 1, max: 2}
  emplacements:
    sandbags: {}
    redoubt: {max: 1}

french:
  bonus: 30
  platoons:
    liberation-1942-45: {min: 1, max: 1}
  rules:
    - kind: require
      text: The FFI need a sniper to cover the bridge.
      units: [ffi-sniper-team]
  given:
    - {name: Civilians, count: 6, special_rules: [crowd-confusion]}

setup: One bridge crosses the river, in the middle of the table.
turns: 5
rules:
  terrain: [bridges, crowd-confusion]
objectives:
  bridge: {kind: hold, name: Bridge held, points: 5}
reminders:
  - {turn: 1, side: french, text: Come on by the south edge.}
map:
  features:
    - {kind: river, x: 0, y: 18, width: 72, depth: 12, label: Seine, at: {x: 12}}
    - {kind: bridge, x: 32, y: 17, width: 8, depth: 14}
    - {kind: zone, x: 24, y: 4, width: 24, depth: 12, side: german, label: The sentries}
    - {kind: entry, x: 0, y: 48, width: 72, side: french, label: 'The FFI, on turn 1'}
