fausts-times-three:
  text: |
    Second Lieutenant (Regular) - 50
    Heer Grenadier Squad (Regular), 9 men, 1x LMG, 3x Panzerfaust - 125
    Heer Grenadier Squad (Regular), 8 men, assault rifle x2, panzerfaust x2 - 100
    Osttruppen (Inexperienced), 10x riflemen, 1x LMG - 60
    Light mortar (Inexperienced) - 24
    Total - 359
  side: german
  units:
    - german-second-lieutenant regular
    - heer-grenadier-squad regular 9 lmg panzerfaust=3
    - heer-grenadier-squad regular 8 assault-rifle=2 panzerfaust=2
    - osttruppen-squad inexperienced 10 lmg
    - german-light-mortar inexperienced
  total: 359

half-track-with-two-more-mgs:
  text: |
    2e DB
    Second Lieutenant
    Rifle squad: 12x regular, LMG x1
    Rifle squad: 8x veteran, VB launcher (x1)
    M3 half-track, 2x extra MMG
    Bazooka team x2
  side: french
  units:
    - french-second-lieutenant regular
    - free-french-rifle-squad regular 12 lmg
    - free-french-rifle-squad veteran 8 vb-launcher
    - m3-half-track regular extra-mmg=2
    - 2x bazooka-team regular
  total: 563

police-with-four-pistols:
  text: |
    Resistance list
    2nd Lt, inexp = 35
    Paris Police squad, inexp, 8 men, pistols x4 = 44
    FFI squad, reg, 12 men, SMG (x5), panzerfaust (x1) = 140
    Inexperienced FFI squad, 8 men, 4 x shotgun = 52
    total = 271
  side: french
  units:
    - ffi-second-lieutenant inexperienced
    - paris-police-squad inexperienced 8 pistol=4
    - ffi-squad regular 12 smg=5 panzerfaust
    - ffi-inexperienced-squad inexperienced 8 shotgun=4
  total: 271

pioneers-bulleted-kit:
  text: |
    1st Lieutenant, regular

    Sturmpioniere, veteran
     • 8 men
     • 3x SMG
     • 1x flamethrower
     • Panzerfaust x2

    Heer Grenadiers, regular
     • 10 men
     • 4x Panzerfaust

    MMG team, regular
  side: german
  units:
    - german-first-lieutenant regular
    - sturmpioniere-squad veteran 8 smg=3 flamethrower panzerfaust=2
    - heer-grenadier-squad regular 10 panzerfaust=4
    - german-mmg-team regular
  total: 388

ffi-smg-counts:
  text: |
    FFI 1st Lieutenant, regular [75]
    FFI Squad [112]
      10x Regular
      4x SMG
    Guerrilla Fighters [111]
      7x Veteran
      1x LMG
    FFI Squad [73]
      7x Regular
      1x NCO SMG
    Total [371]
  side: french
  units:
    - ffi-first-lieutenant regular
    - ffi-squad regular 10 smg=4
    - ffi-guerrilla-squad veteran 7 lmg
    - ffi-squad regular 7 nco-smg
  total: 371

two-squads-each-with-two:
  text: |
    1x Oberleutnant (veteran)
    2x Veteran Grenadier squad (8 men, 2x LMG, 2x panzerfaust each)
    1x Fallschirmjäger squad (vet, 6 men, StG44 x3)
    1x Sniper team (regular)
  side: german
  units:
    - german-first-lieutenant veteran
    - 2x heer-veteran-grenadier-squad veteran 8 lmg=2 panzerfaust=2
    - fallschirmjaeger-squad-late veteran 6 assault-rifle=3
    - german-sniper-team regular
  total: 547

ss-bracketed-counts:
  text: |
    Leutnant, Vet – 65pts
    Waffen-SS squad, Vet (x8 men, LMG x2, Panzerfaust x2) – 154pts
    Luftwaffe field squad, Inexp (x10 men, 2 SMGs, 2 Panzerfausts) – 86pts
    Heer squad, Reg (x7 men, LMG) – 90pts
    Total – 395pts
  side: german
  units:
    - german-second-lieutenant veteran
    - waffen-ss-squad-late veteran 8 lmg=2 panzerfaust=2
    - luftwaffe-field-squad inexperienced 10 smg=2 panzerfaust=2
    - heer-infantry-squad regular 7 lmg
  total: 395

scout-car-two-thirties:
  text: |
    free french, all regs
    captain
    rifle squad - 10x riflemen
    rifle squad - 1x NCO w/ smg, 8x rifles
    white scout car + 2x extra MMG
    medium mortar + 1x spotter
  side: french
  units:
    - french-captain regular
    - free-french-rifle-squad regular 10
    - free-french-rifle-squad regular 9 nco-smg
    - m3-white-scout-car regular extra-mmg=2
    - french-medium-mortar regular spotter
  total: 479

fausts-counted-after:
  text: |
    Oberleutnant
    Heer Grenadier squad, 9 men, Panzerfaust x3, LMG
    Heer Grenadier squad, 8 men, assault rifles (x2), Panzerfaust (x1)
    Light mortar team
  side: german
  units:
    - german-first-lieutenant regular
    - heer-grenadier-squad regular 9 panzerfaust=3 lmg
    - heer-grenadier-squad regular 8 assault-rifle=2 panzerfaust
    - german-light-mortar regular
  total: 330

french-riflemen-counted:
  text: |
    Sous-lieutenant
    Free French rifle squad - 1x NCO, 11x Regular Riflemen
    Free French rifle squad: 8x Veteran
    Free French rifle squad (1x NCO with SMG, 7x riflemen)
  side: french
  units:
    - french-second-lieutenant regular
    - free-french-rifle-squad regular 12
    - free-french-rifle-squad veteran 8
    - free-french-rifle-squad regular 8 nco-smg
  total: 357

paras-counts-on-bullets:
  text: |
    1st Lt, veteran

    Fallschirmjäger squad
     - 8 men
     - LMG x2
     - Panzerfaust x2

    Fallschirmjäger squad
     - 9 men
     - 4x SMG
     - 2x Panzerfaust
  side: german
  units:
    - german-first-lieutenant veteran
    - fallschirmjaeger-squad-late veteran 8 lmg=2 panzerfaust=2
    - fallschirmjaeger-squad-late veteran 9 smg=4 panzerfaust=2
  total: 400

squads-and-details-both-counted:
  text: |
    Second Lieutenant
    2x Heer Grenadier Squad (8 men, 1x LMG, 2x Panzerfausts each)
    Osttruppen squad: 10x Inexperienced
    Luftwaffe Field squad, 7 men, SMG (2), Panzerfaust (1)
  side: german
  units:
    - german-second-lieutenant regular
    - 2x heer-grenadier-squad regular 8 lmg panzerfaust=2
    - osttruppen-squad inexperienced 10
    - luftwaffe-field-squad inexperienced 7 smg=2 panzerfaust
  total: 370

ss-weapons-counted:
  text: |
    Leutnant (Vet)
    Waffen-SS squad (Vet), 10 men, 2x LMG, 4x assault rifle, 2x Panzerfaust
    Waffen-SS squad (Vet), 8 men, 3x SMG, 1x LMG, 2x Panzerfaust
  side: german
  units:
    - german-second-lieutenant veteran
    - waffen-ss-squad-late veteran 10 lmg=2 assault-rifle=4 panzerfaust=2
    - waffen-ss-squad-late veteran 8 smg=3 lmg panzerfaust=2
  total: 408

ffi-smgs-counted:
  text: |
    FFI Second Lieutenant
    FFI squad, 12 men, SMG (x4), LMG (x1)
    FFI squad: 10x Regular
    Guerrilla Fighters, 5 men, SMG x2
  side: french
  units:
    - ffi-second-lieutenant regular
    - ffi-squad regular 12 smg=4 lmg
    - ffi-squad regular 10
    - ffi-guerrilla-squad veteran 5 smg=2
  total: 373

half-track-guns-counted:
  text: |
    First Lieutenant 75pts
    Rifle Squad: 10x Regular, 1x LMG 120pts
    Rifle Squad: 10x Regular, 1x VB launcher 120pts
    M3 Half-track, extra MMG (x2) 129pts
  side: french
  units:
    - french-first-lieutenant regular
    - free-french-rifle-squad regular 10 lmg
    - free-french-rifle-squad regular 10 vb-launcher
    - m3-half-track regular extra-mmg=2
  total: 444

police-pistols-counted:
  text: |
    Second Lieutenant (inexperienced)
    Paris Police Squad, 8 men, pistols (x4)
    Inexperienced FFI Squad - 12 men, 3x shotgun, 2x SMG
    Paris Police Squad - 1x NCO, 8x Riflemen
  side: french
  units:
    - ffi-second-lieutenant inexperienced
    - paris-police-squad inexperienced 8 pistol=4
    - ffi-inexperienced-squad inexperienced 12 shotgun=3 smg=2
    - paris-police-squad inexperienced 9
  total: 229

bracketed-weapon-counts-3:
  text: |
    Oberleutnant, veteran
    Veteran Grenadier squad, 8 men, assault rifles (x4), LMG (x2)
    Heer Grenadier squad, 7 men, Panzerfausts (3x)
    Sniper team
  side: german
  units:
  - german-first-lieutenant veteran
  - heer-veteran-grenadier-squad veteran 8 assault-rifle=4 lmg=2
  - heer-grenadier-squad regular 7 panzerfaust=3
  - german-sniper-team regular
  total: 389
half-track-extra-guns-3:
  text: |
    2e DB
    Second Lieutenant (Regular)
    Rifle Squad (11x Regular, 1x LMG)
    Rifle Squad (8x Veteran, 1x VB launcher)
    M3 Half-track, extra MMG (x2)
  side: french
  units:
  - french-second-lieutenant regular
  - free-french-rifle-squad regular 11 lmg
  - free-french-rifle-squad veteran 8 vb-launcher
  - m3-half-track regular extra-mmg=2
  total: 433
paras-indented-counts-3:
  text: |
    Leutnant, Veteran
    Fallschirmjäger Squad
        9 men
        SMG x3
        Panzerfaust x4
    Sturmpioniere
        7 men
        4 x SMG
        1 x flamethrower
  side: german
  units:
  - german-second-lieutenant veteran
  - fallschirmjaeger-squad-late veteran 9 smg=3 panzerfaust=4
  - sturmpioniere-squad veteran 7 smg=4 flamethrower
  total: 343
us-riflemen-times-eleven-3:
  asked: french
  text: |
    US infantry
    First Lieutenant w/ 2x riflemen = 95
    Rifle squad w/ NCO, riflemen x11 = 120
    Rifle squad w/ NCO (SMG), riflemen x7 = 83
    White scout car w/ 2x extra MMG = 116
  side: french
  units:
  - french-first-lieutenant regular 3
  - free-french-rifle-squad regular 12
  - free-french-rifle-squad regular 8 nco-smg
  - m3-white-scout-car regular extra-mmg=2
  total: 414

ffi-stens-times-five-3:
  text: |
    FFI First Lieutenant
    FFI Squad (Regular): 12x men, SMG x5
    FFI Squad (Regular): 9x men, SMG x2, LMG x1
    Guerrilla Fighters: 6x Veteran, 3x SMG
  side: french
  units:
  - ffi-first-lieutenant regular
  - ffi-squad regular 12 smg=5
  - ffi-squad regular 9 smg=2 lmg
  - ffi-guerrilla-squad veteran 6 smg=3
  total: 413
two-squads-two-fausts-3:
  text: |
    2nd Lt
    2x Heer Grenadier Squad - 8 men, panzerfaust x2
    Luftwaffe Field Division squad - 10x Inexperienced, 2x SMG
    Panzerschreck team x2
  side: german
  units:
  - german-second-lieutenant regular
  - 2x heer-grenadier-squad regular 8 panzerfaust=2
  - luftwaffe-field-squad inexperienced 10 smg=2
  - 2x panzerschreck-team regular
  total: 466
police-pistols-times-four-3:
  text: |
    FFI 2nd Lieutenant, inexperienced [35]
    Paris Police Squad, 10 men, pistols ×4 [58]
    Inexperienced FFI Squad, 14 men, shotguns ×6, SMG ×2 [98]
    Total 191
  side: french
  units:
  - ffi-second-lieutenant inexperienced
  - paris-police-squad inexperienced 10 pistol=4
  - ffi-inexperienced-squad inexperienced 14 shotgun=6 smg=2
  total: 191
ss-semicolon-counts-3:
  text: |
    1st Lt (Reg)
    Waffen-SS squad (late war); 10 x Veteran; 2 x LMG; 3 x Panzerfaust
    Milice squad; 8 x Inexperienced
    Osttruppen squad; 1 x NCO; 6 x riflemen; 1 x Panzerfaust
  side: german
  units:
  - german-first-lieutenant regular
  - waffen-ss-squad-late veteran 10 lmg=2 panzerfaust=3
  - milice-squad inexperienced 8
  - osttruppen-squad inexperienced 7 panzerfaust
  total: 349
