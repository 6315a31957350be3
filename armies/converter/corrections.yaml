# Every change that Rivoli makes to BSData's figures. Players read the `evidence` on the unit.

# `units` are BSData's names, in any catalogue unless `catalogues` names some. A correction is made only while the
# unit's entry has what it `was`. With `same_as`, the entry is that unit of Rivoli's, or with null is not.
units:
  two-and-a-half-ton-truck:
    units: [2 1/2 Ton Truck]
    was: {cost: {inexperienced: 41, regular: 39, veteran: 61}}
    now: {cost: {regular: 51}}
    evidence: BSData has 39 for a regular one, below its 41 for an inexperienced one. The usual ratios give 41/51/61.

  shi-ki:
    units: [Type 97 Shi-Ki Command Tank]
    was: {cost: {inexperienced: 150, regular: 135, veteran: 162}}
    now: {cost: {inexperienced: 108}}
    evidence: BSData has 150 for an inexperienced one, above its 135 for a regular one. The usual ratios give 108/135/162.

  american-senior-officers:
    units: [Captain, Colonel]
    catalogues: [Armies of the United States]
    was: {extra_man: {inexperienced: 10}, options: {intelligence-officer: {inexperienced: {cost: 11}}}}
    now: {extra_man: {inexperienced: 7}, options: {intelligence-officer: {inexperienced: {cost: 14}}}}
    evidence: BSData charges him a regular's 10 for an inexperienced man. Its lieutenants, and its other armies, pay 7.

  japanese-captain:
    units: [Rikugun Taii (Captain), Rikugun Taii(Captain)]
    was: {veteran: {men: {max: 1}}, extra_man: {veteran: 0}}
    now: {veteran: null, extra_man: {veteran: 13}}
    evidence: BSData lists a veteran soldier at 13 for him, as for its other officers, but hides him from a veteran captain.

  twenty-five-pounder:
    units: [Light Artillery]
    was: {weapons: [light-at-gun, light-howitzer]}
    now: {gun_class: light-howitzer, weapons: [light-howitzer, light-at-gun]}
    evidence: It is a light howitzer, and is towed as one. BSData's anti-tank profile is that of its AT rounds.

  bofors-truck:
    units: [Bofors AA Truck]
    was: {weapons: [light-autocannon]}
    now: {weapons: [heavy-autocannon]}
    evidence: BSData gives it a light autocannon. The Bofors gun in the same catalogue is a heavy one.

  sherman-iia:
    units: [Sherman IIA & IIIA]
    was: {damage: 7}
    now: {damage: 9}
    evidence: BSData calls it a medium tank, with 7+. Its American 76mm Sherman has the same price, and a medium tank's 9+.

  a10-mk-iia:
    units: ['A10 Cruiser Tank MK II, IIA & ICS (Mk IIA)']
    was: {weapons: [{weapon: mmg, mount: co-axial}, {weapon: mmg, mount: hull}, {weapon: mmg, mount: hull}]}
    now: {kind: tank, weapons: [light-at-gun, {weapon: mmg, mount: co-axial}, {weapon: mmg, mount: hull}]}
    evidence: BSData gives it no gun, and its hull machine gun twice. It has the gun of the Mk II, which costs 10 less.

  lend-lease-churchill-vi:
    units: [Lend-Lease Infantry Tank MK IV Churchill I-VI &IICS (Mk VI)]
    was: {weapons: [{weapon: mmg, mount: co-axial}]}
    now:
      kind: tank
      weapons: [{weapon: medium-at-gun-75mm, mount: turret}, {weapon: mmg, mount: co-axial}, {weapon: mmg, mount: hull}]
    evidence: BSData gives it no gun. It has the weapons of the British Churchill VI, at the same price.

  italian-aec:
    units: [AEC Heavy Armoured Car Mark I-III]
    was: {weapons: [{weapon: mmg, mount: co-axial}], options: {mark-ii: {weapon: medium-at-gun}}}
    now:
      weapons: [{weapon: light-at-gun, mount: turret}, {weapon: mmg, mount: co-axial}]
      options: {mark-ii: {replaces: light-at-gun}}
    evidence: BSData hides the Mark I here, which leaves no gun at this price. It has the British Mark I's.

  buffalo:
    units: [LVT 4 Buffalo]
    was: {cost: {inexperienced: 118, regular: 143, veteran: 168}}
    now:
      cost: {inexperienced: 98, regular: 123, veteran: 148}
      weapons: [{weapon: mmg, mount: pintle}, {weapon: mmg, mount: pintle}]
    evidence: BSData makes two MMGs and two HMGs compulsory, though each pair hides the other. It has the MMGs, which are in its price.

  type-93-dual-mount:
    units: [Type 93 13.2mm AA Gun (Dual Mount)]
    was: {weapons: [hmg, hmg, hmg]}
    now: {weapons: [hmg, hmg]}
    evidence: BSData shows the single gun as well as the dual mount, which has two.

  piat-crew:
    units: [PIAT Team, Anti-tank Team with PIAT]
    was: {men: null}
    now: {men: {min: 2, max: 2}}
    evidence: BSData gives it no crew. It has two men, as BSData's bazooka and anti-tank rifle teams do.

  heavy-artillery-crew:
    units: [Heavy Artillery]
    was: {men: null}
    now: {men: {min: 5, max: 5}}
    evidence: BSData gives it no crew. Its game system has the same gun at the same price, with five men.

  medium-artillery-crew:
    units: [Medium Artillery]
    was: {men: null}
    now: {men: {min: 4, max: 4}}
    evidence: BSData gives it no crew. It has four men, as the Medium Artillery of its other armies does.

  lone-marksman:
    units: [Marksman]
    was: {men: null}
    now: {men: {min: 1, max: 1}}
    evidence: BSData gives it no crew, and the rule Lone Sniper, so it is one man.

  flamethrower-team:
    units: [Flamethrower Team]
    was: {weapons: null}
    now: {weapons: [flamethrower]}
    evidence: BSData gives it the Flamethrower rule but no weapon. It has the one that other armies' teams have.

  sniper-team:
    units: [Sniper Team]
    was: {weapons: null, may_carry: null}
    now: {weapons: [rifle]}
    evidence: BSData gives it no weapon. It has the rifle that other armies' snipers have.

  lone-sniper:
    units: [Lone Sniper]
    catalogues: [Armies of Imperial Japan]
    was: {special_rules: [lone-sniper, japanese-bold-attacker]}
    now: {special_rules: [sniper, lone-sniper, japanese-bold-attacker]}
    evidence: BSData gives him Lone Sniper without Sniper, the rule that it changes. Its French Marksman has both.

  howling-cow:
    units: [Schweres Wurfgerats 41 'Howling Cow' Rocket Launcher]
    was: {weapons: null}
    now: {kind: gun, gun_class: light-howitzer, weapons: [multiple-rocket-launcher]}
    evidence: BSData gives it the Multiple Launcher rule but no weapon. It has that rule's profile, and is towed as it says.

  american-major:
    units: [Colonel]
    catalogues: [Armies of the United States]
    was: {command: null}
    now: {command: {bonus: 4, range: 12, orders: 4}}
    evidence: BSData calls him a colonel. He has a major's place and price, and so a major's command.

  soviet-free-squad:
    units: [Rifle Squad]
    catalogues: [Armies of the Soviet Union]
    was: {men: {min: 5, max: 12}, cost: {inexperienced: 0}}
    now: {men: {min: 12}, extra_man: null}
    evidence: BSData lets it have 5 to 12 men for nothing. Two other sources, Barracks and Bolt Action Reimplemented, give it 12.

  free-ffi-squad:
    units: [FFI Squad]
    catalogues: [Armies of France]
    was: {men: {min: 5, max: 10}, cost: {inexperienced: 0}}
    now: {men: {min: 10}, extra_man: null}
    evidence: BSData lets it have 5 to 10 men for nothing, and its own rule La Resistance says 10.

  panzer-35r:
    units: [Panzer 35R]
    catalogues: [Armies of Germany]
    same_as: panzer-35r
    evidence: The same tank, which Rivoli prices as BSData's errata of November 2022 do.

  sdkfz-7-1:
    units: [SdKfz 7/1 and 7/2 (4 Light autocannons)]
    same_as: sdkfz-7-1
    evidence: The same weapons and price.

  sdkfz-7-1-armoured:
    units: [SdKfz 7/1 and 7/2 with Armoured Cab (4 Light autocannons)]
    same_as: sdkfz-7-1-armoured
    evidence: The same weapons and price.

  french-m8:
    units: [M8 Greyhound (M8)]
    catalogues: [Armies of France]
    same_as: m8-greyhound
    evidence: The same weapons and price.

  french-m20:
    units: [M8 Greyhound (M20)]
    catalogues: [Armies of France]
    same_as: m20-scout-car
    evidence: The same weapons and price.

  french-mmg-team:
    units: [Medium Machine Gun Team]
    catalogues: [Armies of France]
    same_as: hotchkiss-mmg-team
    evidence: Rivoli has two French teams of this price, and this is the one with the French gun.

  french-truck:
    units: [Truck]
    catalogues: [Armies of France]
    same_as: null
    evidence: The catalogue has the American 1½-ton truck as an entry of its own.

# For the `option` of that slug: in those `units`, or with none, wherever the converter doubts its price.
# With `only_in`, that theatre alone offers it, under the `slug` in `now` if there is one.
options:
  panzerfaust-charged-twice:
    option: panzerfaust
    was: {cost: 10}
    now: {cost: 5}
    evidence: BSData charges 5 points for a panzerfaust twice over, on the option and on the weapon inside it.

  grenades-sum: &grenades
    option: anti-tank-grenades
    was: {cost: 2}
    now: {cost: 2, per_man: true}
    evidence: Anti-tank grenades are 2 a man, as in BSData's other squads. BSData adds them up wrongly for this one.

  glider-grenades:
    <<: *grenades
    was: {cost: -2}

  stubborn-sum:
    option: stubborn
    was: {cost: -1, per_man: true}
    now: {cost: 1}
    evidence: BSData takes 1 off each veteran for Stubborn. It adds 1 for this squad's NCO, and for its regulars.

  demolition-charges-sum:
    option: demolition-charges
    was: {cost: 3, per_man: true}
    evidence: Demolition charges are 3 a man, as in BSData's other squads. BSData adds them up wrongly for this one.

  tough-fighters-sum:
    option: tough-fighters
    was: {cost: 1, per_man: true}
    evidence: Tough Fighters is 1 a man, as in BSData's other squads. BSData adds it up wrongly for this one.

  fanatics-sum:
    option: fanatics
    was: {cost: 3, per_man: true}
    evidence: Fanatics is 3 a man, as in BSData's other squads. BSData adds it up wrongly for this one.

  soviet-free-fanatics:
    units: [Rifle Squad]
    catalogues: [Armies of the Soviet Union]
    option: fanatics
    was: {cost: 0}
    now: {slug: free-fanatics}
    only_in: '1942: Battle of Stalingrad'
    evidence: BSData ties its Fanatics to Stalingrad, as it does the paid squad's, but fails to hide them elsewhere.

  regular-infrared: &infrared
    units: [Panzer V 'Panther']
    option: ir-equipment
    was: {cost: 0}
    now: {cost: 25}
    evidence: >-
      Where the Panther is cheaper, BSData's price with IR Equipment overwrites the discount or is overwritten by it.
      The equipment has the 20/25/30 of its other theatres.

  inexperienced-infrared: {<<: *infrared, was: {cost: 48}, now: {cost: 20}}

  veteran-infrared: {<<: *infrared, was: {cost: 72}, now: {cost: 30}}

  sdkfz-250-11:
    units: [SdKfz 250/10 and 250/11]
    option: 250-11
    was: {weapon: ''}
    now: {name: 250/11 with Panzerbüchse 41, weapon: panzerbuechse-41, replaces: light-at-gun}
    evidence: BSData's 250/11 has a Panzerbüchse 41 in place of the gun, but leaves it to be selected apart.

# For a theatre's own price of those `units`.
prices:
  last-levy-tiger:
    units: ["Panzer VI Ausf. H 'Tiger'"]
    was: {cost: {regular: 244, veteran: 427}}
    now: {cost: {regular: 356}}
    evidence: BSData has 244 for a regular one. The theatre's own rule is 10% off, rounded up, which makes 395 into 356 and fits its veteran's 427.

# BSData's names for books, as Rivoli has them.
books:
  Armies of Germany: Armies of Germany (2nd edition)
  Armies of Germany V2: Armies of Germany (2nd edition)
  Armies of the USA: Armies of the United States
  Armies of New Zeland: Armies of New Zealand
  Website/Faq: Warlord's website and FAQ

# Parts of names, spelt right or made shorter. BSData's own name stays among a unit's aliases.
spelling:
  "' Molotov Launcher'": "'Molotov Launcher'"
  " -Vyazma": -Vyazma
  " - Novgorod": -Novgorod
  " - Oder": -Oder
  1943 Operation Market Garden: 1944 Operation Market Garden
  (Mid-/ Late-War): (Mid/Late-War)
  (Mid-/Late-War): (Mid/Late-War)
  (Early/Mid- War): (Early/Mid-War)
  25mm72-K: 25mm 72-K
  A10 Cruiser Tank MK II, IIA & ICS (ICS): A10 Cruiser Tank Mk ICS
  A10 Cruiser Tank MK II, IIA & ICS (Mk IIA): A10 Cruiser Tank Mk IIA
  A10 Cruiser Tank MK II, IIA & ICS: A10 Cruiser Tank Mk II
  AUSF: Ausf
  Batlle: Battle
  Bedfor QLT: Bedford QLT
  Belski: Bielski
  Camionetisti: Camionettisti
  Cardon-Loyd: Carden-Loyd
  Colonel: Major
  Commisar: Commissar
  Crusader III AA MK I & MK II (AA Mk II): Crusader III AA Mk II
  Crusader III AA MK I & MK II (AA Mk I): Crusader III AA Mk I
  Dog Mines' Anti: Dog Mines Anti
  Eight Army: Eighth Army
  Espirit: Esprit
  Gebirgsjager: Gebirgsjäger
  Fallschirmjaeger: Fallschirmjäger
  Gewer: Gewehr
  Guadacanal: Guadalcanal
  Humber Armoured Car Mark II & IV (Mk IV): Humber Armoured Car Mk IV
  Improvvised: Improvised
  Infantry Tank MK IV Churchill I-VI &IICS (Turret-mounted Medium AT Gun): Churchill (Mk III and IV)
  Infantry Tank MK IV Churchill I-VI &IICS (: Churchill (
  Infantry Tank MK IV Churchill I-VI &IICS: Churchill (Mk III and IV)
  Infantry Tank MK IV Churchill: Churchill
  Infantry Tank MK III Valentine: Valentine
  Infantry Tank Mk II Matilda: Matilda
  Infantry Tank MkI Matilda: Matilda
  Cruiser Tank MK VIII C: C
  Cruiser Tank Mk VI Crusader: Crusader
  Cruiser Tank Mk V Covenanter: Covenanter
  Cruiser Tank Challenger: Challenger
  Cruiser Tank Comet: Comet
  Ka-CHi: Ka-Chi
  Kapfgruppe: Kampfgruppe
  L3/33 and L3/35 variants (L3/35 R Centro Radio): L3/35 R Centro Radio
  L3/33 and L3/35 variants (One forward-facing hull-mounted anti-tank rifle (L3 cc)): L3 cc Tankette
  L3/33 and L3/35 variants (One forward-facing hull-mounted Flamethrower with co-axial MMG (L3 Lf)): L3 Lf Flamethrower Tankette
  L3/33 and L3/35 variants (One forward-facing hull-mounted HMG (L3/38)): L3/38 Tankette
  L3/33 and L3/35 variants (Two forward-facing hull-mounted MMGs (L3/35)): L3/35 Tankette
  L3/33 and L3/35 variants: L3/33 Tankette
  Land Mattres: Land Mattress
  Leand-Lease: Lend-Lease
  Lenningrad: Leningrad
  Maroccan: Moroccan
  Monte Casino: Monte Cassino
  Pakwagon: Pakwagen
  Philipphine: Philippine
  Politcal: Political
  Racktenwerfer 43 Puppchen: Raketenwerfer 43 Püppchen
  Sabotateur: Saboteur
  SdKfz 222 Light Armoured Car (Sdkfz 221 with MMG): SdKfz 221 with MMG
  SdKfz 222 Light Armoured Car (Sdkfz 221 with Panzerbüchse): SdKfz 221 with Panzerbüchse
  SdKfz 222 Light Armoured Car (Sdkfz 223 Command Vehicle): SdKfz 223 Command Vehicle
  SdKfz 231 Heavy Armoured Car (8-RAD) (SDKFZ 233): SdKfz 233
  Sectction: Section
  Shurzen: Schürzen
  Tiralleurs: Tirailleurs
  Tough Figthers: Tough Fighters
  Tough Figters: Tough Fighters
  Voronezhv: Voronezh
  Wurfgerats: Wurfgerät
  at-gun: AT Gun
  AT-Gun: AT Gun
