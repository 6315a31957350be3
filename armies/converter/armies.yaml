# What a catalogue doesn't say of itself, by its name. Only `name` is needed.
#
#   name          as in "the Finnish force". Its slug is the side's, the army's and every slug's prefix,
#                 unless `side`, `army` or `prefix` gives another
#   pack          its folder; the country's name if absent
#   position      among the packs
#   colours       the side's, for light paper and for dark
#   aliases       other names for the side
#   shares        the armies whose units it may already have in Rivoli
#   usual_squads  those that a new platoon starts with, in place of the one that most theatres allow
#   unit_aliases  by unit: what players call it
#   free          by free entry: the army `rule` that earns it, and the keys of its `free` rule
#   choice        its national choice: the `text`, each entry's special rule (the default first), and the
#                 `qualities` of the troops that have it
#   rules         by army rule: the rules that come with it
#   on_units      by army rule: in place of its line in `words.yaml`
#   preferences   for the generator, as in docs/catalogue.md
#
# The sources of the free units and the choices are in docs/sources.md.

Armies of Germany:
  name: German
  position: 10
  shares: [german]
  usual_squads: [Heer Infantry Squad, Heer Grenadier Squad]

Armies of the United States:
  name: American
  position: 11
  colours: ['#4f5a1c', '#c2cf7e']
  aliases: [United States, USA, US, Americans, America]
  usual_squads: [Infantry Squad (Late-War), Infantry Squad (Early/Mid-War)]

Armies of Great Britain:
  name: British
  position: 12
  colours: ['#77501c', '#e0bb7f']
  aliases: [Great Britain, Britain, UK, Commonwealth]
  free:
    Forward Observer:
      text: A British army has one free regular artillery observer.
  choice:
    text: A British army chooses one National Characteristic.
    qualities: [regular, veteran]
    rules:
      Up and 'at 'em: british-up-and-at-em
      Blood curdling charge: british-blood-curdling-charge
      Tough as boots: british-tough-as-boots
      Rapid Fire: british-rapid-fire
      Vengeance: british-vengeance

Armies of the Soviet Union:
  name: Soviet
  position: 13
  colours: ['#96231f', '#f0a29b']
  aliases: [Soviet Union, USSR, Russian, Russia, Red Army, Soviets]
  free:
    Rifle Squad:
      text: A Soviet army has one free inexperienced rifle squad.

Armies of Imperial Japan:
  name: Japanese
  pack: japan
  position: 14
  colours: ['#7d2c5a', '#e8a6cb']
  aliases: [Japan, Imperial Japan, IJA]

Armies of Italy:
  name: Italian
  position: 15
  colours: ['#17614b', '#88d3b8']
  aliases: [Italy, Italians, Regio Esercito]
  choice:
    text: An Italian army uses the national rules of one book.
    rules:
      Armies of Italy and the Axis: italian-rules-armies-of-italy
      Western Desert: italian-rules-western-desert
      Soft Underbelly: italian-rules-soft-underbelly
      Case Blue: italian-rules-case-blue
  rules:
    Credere, Obbedire Combatere:
      - kind: choice
        text: With the Case Blue rules, an army chooses Credere, Obbedire or Combattere.
        choices: [italian-credere, italian-obbedire, italian-combattere]

Armies of France:
  name: French
  position: 16
  shares: [free-french]
  free:
    Forward Artillery Doctrine:
      rule: Forward Artillery Doctrine
      text: A French army has one free anti-tank gun or field gun.
    Inexperienced Infantry Section:
      rule: Hurriedly Conscripted Reserves
      text: Three inexperienced infantry sections earn the army a free copy of the cheapest.
      needs: {count: 3, units: [Infantry Section]}
      qualities: [inexperienced]
      is_copy: true
    FFI Squad:
      rule: La Resistance
      text: Two FFI squads earn the army a free one.
      needs: {count: 2, units: [FFI Squad]}
  on_units:
    Local Area Knowledge:
      text: Its vehicles have Local Area Knowledge.
      kinds: [armoured-car, tank, self-propelled, transport]

Partisans:
  name: Partisan
  side: french
  army: ffi
  position: 17
  shares: [ffi]

Armies of Australia: {name: Australian}
Armies of Belgium: {name: Belgian}
Armies of Bulgaria: {name: Bulgarian}
Armies of Canada: {name: Canadian}
Armies of China: {name: Chinese}
Armies of Denmark: {name: Danish}
Armies of Finland: {name: Finnish}
Armies of Greece: {name: Greek}
Armies of Hungary: {name: Hungarian}
Armies of India: {name: Indian}
Armies of New Zeland: {name: New Zealand, pack: new-zealand, aliases: [NZ]}
Armies of Norway: {name: Norwegian}
Armies of Poland: {name: Polish}
Armies of Romania: {name: Romanian}
Armies of Slovakia: {name: Slovak}
Armies of South Africa: {name: South African}
Armies of The Netherlands: {name: Dutch}
