unit-quality-size-cost:
  text: |
    Unit: First Lieutenant
    Quality: Veteran
    Cost: 90

    Unit: Heer Grenadier Squad
    Quality: Regular
    Size: 9 men
    Upgrades: LMG, 2 Panzerfausts
    Cost: 120

    Unit: Panzerschreck Team
    Quality: Regular
    Cost: 80

    Total: 290
  side: german
  units:
    - german-first-lieutenant veteran
    - heer-grenadier-squad regular 9 lmg panzerfaust=2
    - panzerschreck-team regular
  total: 290

slot-labels:
  text: |
    Army: Free French
    Officer: Second Lieutenant, regular
    Squad 1: Rifle squad, 10 men, LMG
    Squad 2: Rifle squad, 8 men, veteran
    Mortar: Medium mortar with spotter
    Armoured car: M8 Greyhound
    Transport: Jeep
  side: french
  units:
    - french-second-lieutenant regular
    - free-french-rifle-squad regular 10 lmg
    - free-french-rifle-squad veteran 8
    - french-medium-mortar regular spotter
    - m8-greyhound regular
    - jeep regular
  total: 465

labels-on-one-line:
  text: |
    Faction: FFI
    Second Lieutenant - Rating: Inexperienced; Men: 2; Points: 42
    FFI Squad - Rating: Regular; Men: 11; Extras: 3 SMGs; Points: 119
    Guerrilla Fighters - Rating: Veteran; Men: 6; Extras: LMG; Points: 98
    Sniper Team - Rating: Regular; Points: 50
    Total points: 309
  side: french
  units:
    - ffi-second-lieutenant inexperienced 2
    - ffi-squad regular 11 smg=3
    - ffi-guerrilla-squad veteran 6 lmg
    - ffi-sniper-team regular
  total: 309

rules-and-notes:
  text: |
    Second Lieutenant (Veteran)
    Weapons: SMG

    Fallschirmjäger Squad (Veteran)
    Composition: NCO and 7 men
    Weapons: rifles, 1 LMG
    Special rules: Stubborn

    Sniper Team (Regular)
    Special rules: Sniper, Team weapon
    Notes: still needs painting

    SdKfz 251/1 Hanomag (Regular)
    Transport: up to 12 men
  side: german
  units:
    - german-second-lieutenant veteran
    - fallschirmjaeger-squad-late veteran 8 lmg
    - german-sniper-team regular
    - sdkfz-251-1 regular
  total: 336

copied-from-the-book:
  text: |
    Second Lieutenant
    Cost: 50pts (Regular)
    Team: 1 officer
    Weapons: Pistol

    Free French Rifle Squad
    Cost: 103pts (Regular)
    Composition: 1 NCO and 9 men
    Weapons: Rifles
    Options: NCO has a submachine gun

    M4 Sherman 75mm
    Cost: 195pts (Regular)
    Weapons: 1 turret-mounted medium anti-tank gun with co-axial MMG and hull-mounted MMG
    Damage Value: 9+
    Special Rules: Easily catches fire

    Total: 348pts
  side: french
  units:
    - french-second-lieutenant regular
    - free-french-rifle-squad regular 10 nco-smg
    - sherman-75 regular
  total: 348

indented-experience-models:
  text: |
    Hauptmann
      Experience: Regular
      Models: 2
    Waffen-SS Squad
      Experience: Veteran
      Models: 8
      Equipment: 1 LMG, 3 assault rifles
    Osttruppen Squad
      Experience: Inexperienced
      Models: 10
      Equipment: rifles
    Marder III
      Experience: Regular
  side: german
  units:
    - german-captain regular 2
    - waffen-ss-squad-late veteran 8 lmg assault-rifle=3
    - osttruppen-squad inexperienced 10
    - marder-iii regular
  total: 464

bulleted-labels-with-crew:
  text: |
    Leutnant
    - Quality: Regular
    - Points: 50

    Heer Infantry Squad
    - Quality: Regular
    - Men: 8
    - Options: NCO SMG, LMG
    - Points: 103

    MMG Team
    - Quality: Veteran
    - Crew: 3
    - Points: 65

    PaK 38
    - Quality: Regular
    - Crew: 3
    - Weapon: medium anti-tank gun
    - Points: 75

    Total: 293
  side: german
  units:
    - german-second-lieutenant regular
    - heer-infantry-squad regular 8 nco-smg lmg
    - german-mmg-team veteran
    - pak-38 regular
  total: 293

type-strength-kit:
  text: |
    Nation: Free French

    Type: First Lieutenant
    Training: Regular
    Strength: officer + 2 men

    Type: Rifle Squad
    Training: Veteran
    Strength: 9
    Kit: VB launcher

    Type: Bazooka Team
    Training: Regular

    Type: M3 Half-track
    Training: Regular
    Upgrades: none
  side: french
  units:
    - french-first-lieutenant regular 3
    - free-french-rifle-squad veteran 9 vb-launcher
    - bazooka-team regular
    - m3-half-track regular
  total: 391

book-style-french:
  text: |
    Sous-lieutenant
    Cost: Regular 50pts.
    Composition: 1 officer.

    Free French Rifle Squad
    Cost: Regular Infantry 90pts.
    Composition: 1 NCO and 8 men.
    Weapons: Rifles.

    Free French Rifle Squad
    Cost: Veteran Infantry 130pts.
    Composition: 1 NCO and 9 men.
    Weapons: Rifles.
  side: french
  units:
    - french-second-lieutenant regular
    - free-french-rifle-squad regular 9
    - free-french-rifle-squad veteran 10
  total: 270

book-style-german-support:
  text: |
    Oberleutnant
    Cost: Veteran 90pts.
    Weapons: Pistol.

    Heer Veteran Grenadier Squad
    Cost: Veteran Infantry 106pts.
    Composition: 1 NCO and 5 men.
    Weapons: Rifles.
    Options: NCO SMG, LMG, 1 Panzerfaust.

    Medium Machine Gun Team
    Cost: Regular 50pts.
    Team: 3 men.
    Weapon: 1 MMG.
    Special Rules: Team weapon, Fixed.

    PaK 40
    Cost: Regular 110pts.
    Crew: 4 men.
    Weapon: 1 heavy anti-tank gun.
    Special Rules: Gun shield, Team weapon, Fixed.
  side: german
  units:
    - german-first-lieutenant veteran
    - heer-veteran-grenadier-squad veteran 6 nco-smg lmg panzerfaust
    - german-mmg-team regular
    - pak-40 regular
  total: 356

book-style-us-vehicles:
  text: |
    First Lieutenant
    Cost: 75pts (Regular).

    Rifle Squad
    Cost: 120pts (Regular).
    Composition: 1 NCO and 11 men.
    Weapons: M1 Garand rifles.

    M8 Greyhound
    Cost: 132pts (Veteran).
    Weapons: 1 turret-mounted light anti-tank gun with co-axial MMG.
    Damage Value: 7+ (armoured car).
    Special Rules: Recce, Open-topped.

    Bazooka Team
    Cost: 60pts (Regular).
    Team: 2 men.

    Dodge 3/4 ton truck
    Cost: 31pts (Regular).
    Transport: 8 men.
    Tow: Light or medium howitzer; any anti-tank gun.
  side: french
  units:
    - french-first-lieutenant regular
    - free-french-rifle-squad regular 12
    - m8-greyhound veteran
    - bazooka-team regular
    - dodge-truck regular
  total: 418

book-style-second-line:
  text: |
    SECOND LIEUTENANT
    Cost: Regular 60pts
    Composition: 1 officer and 1 further man
    OSTTRUPPEN SQUAD
    Cost: Inexperienced Infantry 40pts
    Composition: 1 NCO and 9 men
    Weapons: Rifles
    Special Rules: Shirkers
    LUFTWAFFE FIELD DIVISION SQUAD
    Cost: Inexperienced Infantry 49pts
    Composition: 1 NCO and 6 men
    Weapons: Rifles
    Special Rules: Green
  side: german
  units:
    - german-second-lieutenant regular 2
    - osttruppen-squad inexperienced 10
    - luftwaffe-field-squad inexperienced 7
  total: 149

form-style-ffi:
  text: |
    Unit: FFI Second Lieutenant
    Quality: Regular
    Men: 2
    Points: 60

    Unit: FFI Squad
    Quality: Regular
    Men: 10
    Upgrades: LMG
    Points: 120

    Unit: Paris Police Squad
    Quality: Inexperienced
    Men: 9
    Points: 63
  side: french
  units:
    - ffi-second-lieutenant regular 2
    - ffi-squad regular 10 lmg
    - paris-police-squad inexperienced 9
  total: 243

cards-with-a-panzer:
  text: |
    Leutnant
      Experience: Regular
      Cost: 50 pts

    Heer Infantry Squad
      Experience: Veteran
      Size: 10 men
      Equipment: LMG
      Cost: 150 pts

    Panzer IV H
      Experience: Inexperienced
      Weapons: Turret-mounted heavy anti-tank gun with co-axial MMG, hull MMG
      Damage value: 9+
      Cost: 188 pts

    Medium Mortar
      Experience: Inexperienced
      Options: Spotter
      Cost: 45 pts
  side: german
  units:
    - german-second-lieutenant regular
    - heer-infantry-squad veteran 10 lmg
    - panzer-iv-g-h-j inexperienced
    - german-medium-mortar inexperienced spotter
  total: 433

bulleted-labels-guerrillas:
  text: |
    FFI First Lieutenant
    - Rating: Veteran
    - Points: 90

    Guerrilla Fighters
    - Rating: Veteran
    - Strength: NCO and 7 men
    - Weapons: rifles, 3 SMGs
    - Points: 113

    PIAT Team
    - Rating: Regular
    - Points: 40

    Civilian Car
    - Rating: Inexperienced
    - Points: 18
  side: french
  units:
    - ffi-first-lieutenant veteran
    - ffi-guerrilla-squad veteran 8 smg=3
    - ffi-piat-team regular
    - civilian-car inexperienced
  total: 261

labelled-pioneers:
  text: |
    Hauptmann
    Type: Regular
    Cost: 110pts

    Sturmpioniere Squad
    Type: Veteran Infantry
    Models: 8
    Weapons: Rifles, flamethrower
    Cost: 124pts

    Heer Grenadier Squad
    Type: Regular Infantry
    Models: 9
    Weapons: Rifles
    Extras: 2 Panzerfausts
    Cost: 100pts

    SdKfz 251/1
    Type: Regular
    Transport: 12 men
    Cost: 89pts
  side: german
  units:
    - german-captain regular
    - sturmpioniere-squad veteran 8 flamethrower
    - heer-grenadier-squad regular 9 panzerfaust=2
    - sdkfz-251-1 regular
  total: 423

quality-size-options-3:
  text: |
    Free French First Lieutenant
    Quality: Veteran
    Men: 2
    Points: 103

    Free French Rifle Squad
    Quality: Regular
    Men: 10
    Options: NCO SMG, LMG
    Points: 123

    Bazooka Team
    Quality: Regular
    Points: 60
  side: french
  units:
  - french-first-lieutenant veteran 2
  - free-french-rifle-squad regular 10 nco-smg lmg
  - bazooka-team regular
  total: 286
ffi-index-cards-3:
  text: |
    Army: FFI

    Second Lieutenant
      Rating: Inexperienced
      Cost: 35 points
    FFI Squad
      Rating: Regular
      Strength: 12 men
      Equipment: 4 SMGs, 1 Panzerfaust
      Cost: 137 points
    PIAT Team
      Rating: Regular
      Crew: 2
      Cost: 40 points
  side: french
  units:
  - ffi-second-lieutenant inexperienced
  - ffi-squad regular 12 smg=4 panzerfaust
  - ffi-piat-team regular
  total: 212
book-style-allied-3:
  text: |
    Second Lieutenant
    Cost: Regular 50pts.
    Composition: 1 officer.
    Free French Rifle Squad
    Cost: Veteran Infantry 117pts.
    Composition: 1 NCO and 8 men.
    Weapons: Rifles.
    M3 Half-track
    Cost: Regular 99pts.
    Weapons: 1 pintle-mounted HMG.
    Damage Value: 7+ (armoured carrier).
    Transport: 12 men.
    Tow: Any anti-tank gun, light or medium howitzer.
  side: french
  units:
  - french-second-lieutenant regular
  - free-french-rifle-squad veteran 9
  - m3-half-track regular
  total: 266
name-type-notes-3:
  text: |
    Nation: Free French

    Type: Captain
    Quality: Regular
    Cost: 110pts

    Type: Rifle Squad
    Quality: Regular
    Number of men: 11
    Weapons: rifles, 1 VB launcher
    Notes: deploys next to the Greyhound
    Cost: 130pts

    Type: M8 Greyhound
    Quality: Veteran
    Options: pintle HMG
    Cost: 157pts

    Total cost: 397pts
  side: french
  units:
  - french-captain regular
  - free-french-rifle-squad regular 11 vb-launcher
  - m8-greyhound veteran pintle-hmg
  total: 397

book-style-tank-3:
  text: |
    Oberleutnant
    Cost: 85pts (Regular).
    Team: 1 officer and 1 man.
    Weapons: Pistol, rifle.

    Medium Mortar Team
    Cost: 65pts (Veteran).
    Team: 3 men.
    Weapons: 1 medium mortar.
    Special Rules: Team weapon, Fixed, Indirect fire.

    Panzer IV Ausf H
    Cost: 235pts (Regular).
    Weapons: 1 turret-mounted heavy anti-tank gun with co-axial MMG and forward-facing hull-mounted MMG.
    Damage Value: 9+ (medium tank).
  side: german
  units:
  - german-first-lieutenant regular 2
  - german-medium-mortar veteran
  - panzer-iv-g-h-j regular
  total: 385
unit-label-first-3:
  text: |
    Unit: Second Lieutenant
    Experience: Veteran
    Cost: 65

    Unit: Heer Veteran Grenadier Squad
    Experience: Veteran
    Size: 8
    Upgrades: 2 LMGs, 2 Panzerfausts
    Cost: 154

    Unit: MMG Team
    Experience: Inexperienced
    Cost: 35
  side: german
  units:
  - german-second-lieutenant veteran
  - heer-veteran-grenadier-squad veteran 8 lmg=2 panzerfaust=2
  - german-mmg-team inexperienced
  total: 254
bulleted-labels-3:
  text: |
    **Hauptmann**
    - Experience: Regular
    - Extra men: 2
    - Pts: 130

    **Fallschirmjäger Squad**
    - Experience: Veteran
    - Models: 7
    - Wargear: NCO with SMG, LMG
    - Special rules: Stubborn
    - Pts: 121

    **PaK 40**
    - Experience: Regular
    - Crew: 4 men
    - Pts: 110
  side: german
  units:
  - german-captain regular 3
  - fallschirmjaeger-squad-late veteran 7 nco-smg lmg
  - pak-40 regular
  total: 361
labels-on-one-line-3:
  text: |
    Leutnant
    Quality: Regular; Cost: 50
    Osttruppen Squad
    Quality: Inexperienced; Men: 9; Options: LMG; Cost: 56
    Heer Infantry Squad
    Quality: Veteran; Men: 6; Options: none; Cost: 78
    StuH 42
    Quality: Regular; Options: Schürzen; Cost: 200
  side: german
  units:
  - german-second-lieutenant regular
  - osttruppen-squad inexperienced 9 lmg
  - heer-infantry-squad veteran 6
  - stuh-42 regular schuerzen
  total: 384
