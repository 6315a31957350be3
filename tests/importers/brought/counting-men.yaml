nco-and-seven:
  text: |
    2nd Lt + 2 men (reg) 70
    Heer squad (reg), NCO + 7 men, LMG 100
    Heer squad (reg), NCO with SMG and 5 riflemen 63
    Milice (inexp), NCO + 9 70
    Medic + 1 assistant (vet) 43
    Total 346
  side: german
  units:
    - german-second-lieutenant regular 3
    - heer-infantry-squad regular 8 lmg
    - heer-infantry-squad regular 6 nco-smg
    - milice-squad inexperienced 10
    - german-medic veteran 2
  total: 346

leader-plus-eleven:
  text: |
    FFI cell
    Second Lieutenant plus 2 extra men
    FFI squad: leader + 11 men
    FFI squad: NCO (SMG), 3 men with SMGs, 4 men with rifles
    Sniper team
  side: french
  units:
    - ffi-second-lieutenant regular 3
    - ffi-squad regular 12
    - ffi-squad regular 8 nco-smg smg=3
    - ffi-sniper-team regular
  total: 332

additional-riflemen:
  text: |
    Sous-lieutenant & 1 man - 60pts
    Free French rifle squad, NCO + 5 men + 4 additional men - 100pts
    Free French rifle squad, 1 NCO w/ SMG + 11 soldiers - 123pts
    Artillery observer + 1 man - 110pts
    60mm mortar - 40pts
    Total 433pts
  side: french
  units:
    - french-second-lieutenant regular 2
    - free-french-rifle-squad regular 10
    - free-french-rifle-squad regular 12 nco-smg
    - french-artillery-observer regular 2
    - french-light-mortar regular
  total: 433

unteroffizier-and-six:
  text: |
    Leutnant + runner
    Heer squad #1
        NCO, MP40
        6x rifleman
        2-man LMG team
    Heer squad #2
        NCO, rifle
        6x rifleman
    Panzerschreck team, 2 men
  side: german
  units:
    - german-second-lieutenant regular 2
    - heer-infantry-squad regular 9 nco-smg lmg
    - heer-infantry-squad regular 7
    - panzerschreck-team regular
  total: 323

sergeant-gunner-loader:
  text: |
    First Lieutenant and one rifleman, Regular: 85 points

    Free French Rifle Squad, Regular: 133 points
    - Sergeant with SMG
    - 8 riflemen
    - LMG gunner
    - Loader

    Free French Rifle Squad, Veteran: 104 points
    - NCO
    - 7 riflemen

    Bazooka team (2 men), Regular: 60 points

    Total: 382 points
  side: french
  units:
    - french-first-lieutenant regular 2
    - free-french-rifle-squad regular 11 nco-smg lmg
    - free-french-rifle-squad veteran 8
    - bazooka-team regular
  total: 382

ten-man-including-nco:
  text: |
    Oberleutnant with two men
    10-man Heer Grenadier squad with LMG
    Heer Grenadier squad, 8 men including NCO
    Heer Grenadier squad, NCO and five men
    Medium mortar, 3 crew + spotter
    All regular.
  side: german
  units:
    - german-first-lieutenant regular 3
    - heer-grenadier-squad regular 10 lmg
    - heer-grenadier-squad regular 8
    - heer-grenadier-squad regular 6
    - german-medium-mortar regular spotter
  total: 415

veteran-roll-call:
  text: |
    Hauptmann +1 (Veteran) (138)

    Veteran Grenadier Squad (148)
    1 NCO with assault rifle
    4 riflemen
    2 men with SMGs
    1 LMG gunner
    1 loader

    Heer Infantry Squad, Regular (90)
    1 NCO
    8 men

    Total (376)
  side: german
  units:
    - german-captain veteran 2
    - heer-veteran-grenadier-squad veteran 9 nco-assault-rifle smg=2 lmg
    - heer-infantry-squad regular 9
  total: 376

barricade-head-count:
  text: |
    Paris uprising (FFI)
    1st Lt (inexperienced) + one extra man
    Inexperienced FFI squad - 1 NCO + 14 men
    Police squad (inexperienced) - NCO & 6 men
    Guerrillas (veteran) - nine men, LMG
  side: french
  units:
    - ffi-first-lieutenant inexperienced 2
    - ffi-inexperienced-squad inexperienced 15
    - paris-police-squad inexperienced 7
    - ffi-guerrilla-squad veteran 9 lmg
  total: 358

french-nco-plus-men:
  text: |
    Second Lieutenant
    Free French Rifle Squad
    - NCO with SMG
    - 11 riflemen
    Free French Rifle Squad, NCO and 7 men
    Free French Rifle Squad
    1x NCO with SMG
    7x Rifleman
    1x LMG gunner
    1x Loader
  side: french
  units:
    - french-second-lieutenant regular
    - free-french-rifle-squad regular 12 nco-smg
    - free-french-rifle-squad regular 8
    - free-french-rifle-squad regular 10 nco-smg lmg
  total: 376

grenadiers-man-by-man:
  text: |
    Oberleutnant + 2 men

    Heer Grenadier Squad
      1 NCO with assault rifle
      2 men with assault rifles
      5 men with rifles

    Heer Grenadier Squad
      1 NCO with SMG
      1 LMG gunner
      1 loader
      6 riflemen
  side: german
  units:
    - german-first-lieutenant regular 3
    - heer-grenadier-squad regular 8 nco-assault-rifle assault-rifle=2
    - heer-grenadier-squad regular 9 nco-smg lmg
  total: 303

sergeant-and-privates:
  asked: french
  text: |
    US platoon
    First Lieutenant + 1 rifleman

    Rifle Squad (Regular)
    Sergeant with SMG
    11 riflemen

    Rifle Squad (Veteran)
    Sergeant with SMG
    8 riflemen
  side: french
  units:
    - french-first-lieutenant regular 2
    - free-french-rifle-squad regular 12 nco-smg
    - free-french-rifle-squad veteran 9 nco-smg
  total: 328

second-line-headcount:
  text: |
    2nd Lt
    Osttruppen squad
    - NCO
    - 9 men
    Luftwaffe Field Division squad
    - NCO (SMG)
    - 5 riflemen
    - LMG gunner and loader
    Milice squad, NCO + 8 inexperienced soldiers
  side: german
  units:
    - german-second-lieutenant regular
    - osttruppen-squad inexperienced 10
    - luftwaffe-field-squad inexperienced 8 nco-smg lmg
    - milice-squad inexperienced 9
  total: 232

ffi-leader-and-fighters:
  text: |
    FFI 2nd Lieutenant and 1 man
    FFI Squad: NCO + 11 men
    FFI Squad
    * NCO with SMG
    * 3 men with SMGs
    * 6 men with rifles
    Inexperienced FFI Squad, 1 NCO & 4 men
  side: french
  units:
    - ffi-second-lieutenant regular 2
    - ffi-squad regular 12
    - ffi-squad regular 10 nco-smg smg=3
    - ffi-inexperienced-squad inexperienced 5
  total: 327

veterans-nco-in-brackets:
  text: |
    Leutnant, veteran, with 1 extra man
    Heer Veteran Grenadier Squad (NCO + 7 men), LMG
    Sturmpioniere (NCO w/ SMG + 5 men), flamethrower
    Heer Infantry Squad, NCO plus 9 regular riflemen
  side: german
  units:
    - german-second-lieutenant veteran 2
    - heer-veteran-grenadier-squad veteran 8 lmg
    - sturmpioniere-squad veteran 6 nco-smg flamethrower
    - heer-infantry-squad regular 10
  total: 403

ss-two-gun-teams:
  text: |
    Hauptmann
    Waffen-SS Squad, regular
    1x NCO w/ SMG
    2x LMG gunner
    2x Loader
    5x Rifleman
    Waffen-SS Squad, regular
    1x NCO w/ SMG
    3x Soldier w/ assault rifle
    6x Soldier w/ rifle
  side: german
  units:
    - german-captain regular
    - waffen-ss-squad-late regular 10 nco-smg lmg=2
    - waffen-ss-squad-late regular 10 nco-smg assault-rifle=3
  total: 371

nco-included-or-not:
  text: |
    Sous-lieutenant - 50
    Rifle squad, 10 men including NCO with SMG - 103
    Rifle squad, NCO with SMG + 10 men - 113
    Rifle squad, NCO + 8 riflemen + 1 man with VB launcher - 120
  side: french
  units:
    - french-second-lieutenant regular
    - free-french-rifle-squad regular 10 nco-smg
    - free-french-rifle-squad regular 11 nco-smg
    - free-french-rifle-squad regular 10 vb-launcher
  total: 386

sergeant-and-nine-3:
  text: |
    Free French
    Second Lieutenant and one man
    Rifle Squad: sergeant and 9 riflemen
    Rifle Squad: NCO with SMG plus 7 men
    Bazooka team
  side: french
  units:
  - french-second-lieutenant regular 2
  - free-french-rifle-squad regular 10
  - free-french-rifle-squad regular 8 nco-smg
  - bazooka-team regular
  total: 303
including-the-nco-3:
  text: |
    2nd Lt with 1 extra man
    Heer Infantry Squad, 8 men including NCO
    Heer Infantry Squad, NCO and eight men
    Osttruppen Squad (NCO+9)
    Milice Squad, 7 men (NCO has SMG)
  side: german
  units:
  - german-second-lieutenant regular 2
  - heer-infantry-squad regular 8
  - heer-infantry-squad regular 9
  - osttruppen-squad inexperienced 10
  - milice-squad inexperienced 7 nco-smg
  total: 322
rifle-squad-bullets-3:
  text: |
    2e DB
    First Lieutenant (Veteran)
    • 2 extra men
    Rifle Squad (Veteran)
    • 1x NCO (SMG)
    • 8x Rifleman
    • 1x LMG gunner
    • 1x Loader
    Rifle Squad (Regular)
    • 1x NCO
    • 6x Rifleman
  side: french
  units:
  - french-first-lieutenant veteran 3
  - free-french-rifle-squad veteran 11 nco-smg lmg
  - free-french-rifle-squad regular 7
  total: 352
paras-by-weapon-3:
  text: |
    Hauptmann (vet) & 1 soldier
    Fallschirmjäger squad: NCO w/ SMG, 3 men w/ rifles, 2 men w/ assault rifles, LMG gunner + loader
    Sturmpioniere squad: 1 NCO + 5 pioneers
    Luftwaffe field squad: 9 riflemen and an NCO
  side: german
  units:
  - german-captain veteran 2
  - fallschirmjaeger-squad-late veteran 8 nco-smg assault-rifle=2 lmg
  - sturmpioniere-squad veteran 6
  - luftwaffe-field-squad inexperienced 10
  total: 431

grenadier-roll-call-3:
  text: |
    Oberleutnant + 2 men

    Heer Grenadier Squad
      1 NCO with SMG
      5 riflemen
      2 men with assault rifles
      1 LMG gunner
      1 loader

    Heer Grenadier Squad
      NCO
      6 riflemen
  side: german
  units:
  - german-first-lieutenant regular 3
  - heer-grenadier-squad regular 10 nco-smg assault-rifle=2 lmg
  - heer-grenadier-squad regular 7
  total: 298
ffi-leader-and-fighters-3:
  text: |
    FFI Second Lieutenant
    FFI Squad (regular) - leader + 11 fighters
    Inexperienced FFI Squad - NCO & 14 men
    Guerrilla Fighters - 1 NCO with SMG, 4 men with rifles, 3 men with SMGs
  side: french
  units:
  - ffi-second-lieutenant regular
  - ffi-squad regular 12
  - ffi-inexperienced-squad inexperienced 15
  - ffi-guerrilla-squad veteran 8 nco-smg smg=3
  total: 391
additional-men-3:
  text: |
    Leutnant 50
    Heer Grenadier Squad, NCO and 4 men, +3 additional men 80
    Heer Infantry Squad, NCO and 4 men, 5 extra men, LMG 120
    Medic + 1 man, veteran 43
    Total: 293
  side: german
  units:
  - german-second-lieutenant regular
  - heer-grenadier-squad regular 8
  - heer-infantry-squad regular 10 lmg
  - german-medic veteran 2
  total: 293
police-one-plus-seven-3:
  text: |
    FFI
    1st Lieutenant plus two men (regular)
    Paris Police Squad
    * NCO
    * 7 men
    FFI Squad, regular
    * NCO with SMG
    * 6 men with rifles
    * 2 men with SMGs
  side: french
  units:
  - ffi-first-lieutenant regular 3
  - paris-police-squad inexperienced 8
  - ffi-squad regular 9 nco-smg smg=2
  total: 250
