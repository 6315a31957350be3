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
