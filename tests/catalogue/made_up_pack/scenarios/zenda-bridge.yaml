number: 99
name: The Bridge at Zenda
date: 1944-04-01
place: Zenda
summary: The guards storm a bridge that never was.

both:
  name: The Bridge at Zenda
  source: Made up
  setting: zenda
  default_points: 300

ruritanian:
  bonus: 10
  platoons:
    guards-platoon: {min: 1, max: 1}

german:
  platoons:
    sicherung-zug: {min: 1, max: 1}

turns: 2
rules:
  terrain: [bridges]
  ruritanian: [royal-pride]
  german: [initiative-training]
  both: [attrition-points]
objectives:
  bridge: {kind: hold, name: Bridge held, points: 7}
  flag: {kind: feat, name: Flag raised, scorer: ruritanian, points: 11}
  across: {kind: fate, name: Guards across, fate: escaped, side: ruritanian, scorer: ruritanian, points: 13}
reminders:
  - {turn: 1, side: ruritanian, text: Sound the trumpets.}
map:
  features:
    - {kind: river, x: 0, y: 18, width: 72, depth: 12}
    - {kind: bridge, x: 32, y: 17, width: 8, depth: 14}
    - {kind: zone, x: 24, y: 4, width: 24, depth: 12, side: german, label: The sentries}
    - {kind: entry, x: 0, y: 48, width: 72, side: ruritanian, label: The guards}
