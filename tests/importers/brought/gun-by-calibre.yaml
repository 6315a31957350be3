fifty-seven-and-one-oh-five:
  text: |
    Free French
    2nd Lt - 50
    Rifle squad, 8 men - 80
    Rifle squad, 8 men - 80
    57mm AT gun - 75
    105mm howitzer with spotter - 85
    81mm mortar with spotter - 60
    Total 430
  side: french
  units:
    - french-second-lieutenant regular
    - 2x free-french-rifle-squad regular 8
    - at-gun-57mm regular
    - french-medium-howitzer regular spotter
    - french-medium-mortar regular spotter
  total: 430

german-gun-line:
  text: |
    Oberleutnant
    Grenadier squad, 10 men
    50mm anti-tank gun
    120mm mortar + spotter
    150mm howitzer (inexperienced)
    75mm infantry gun
  side: german
  units:
    - german-first-lieutenant regular
    - heer-grenadier-squad regular 10
    - pak-38 regular
    - german-heavy-mortar regular spotter
    - german-heavy-howitzer inexperienced
    - german-light-howitzer regular
  total: 467

flak-by-the-barrel:
  text: |
    2nd Lieutenant, Reg, 50pts
    Luftwaffe squad, 10 men, Inexp, 70pts
    88mm Flak, Reg, 160pts
    3.7cm Flak, Inexp, 48pts
    Quad 20mm AA, Reg, 135pts
    37mm AT gun, Reg, 50pts
    SdKfz 7, Reg, 44pts
    557pts total
  side: german
  units:
    - german-second-lieutenant regular
    - luftwaffe-field-squad inexperienced 10
    - flak-36-88mm regular
    - flak-36-37mm inexperienced
    - flakvierling-38 regular
    - pak-36 regular
    - sdkfz-7 regular
  total: 557

shermans-and-towed-guns:
  text: |
    Leclerc's lot
    1st Lt
    Free French rifle squad (10)
    76mm Sherman
    105mm Sherman
    2x 57mm anti-tank guns
    75mm howitzer
  side: french
  units:
    - french-first-lieutenant regular
    - free-french-rifle-squad regular 10
    - sherman-76 regular
    - sherman-105 regular
    - 2x at-gun-57mm regular
    - french-light-howitzer regular
  total: 785

centimetre-calibres:
  text: |
    Leutnant (50 pts)
    Heer squad, 9 men (90 pts)
    7.5cm PaK 40 (110 pts)
    8cm mortar (50 pts)
    2cm Flak (50 pts)
    10.5cm leFH 18, veteran (90 pts)
    Total: 440 pts
  side: german
  units:
    - german-second-lieutenant regular
    - heer-infantry-squad regular 9
    - pak-40 regular
    - german-medium-mortar regular
    - flak-38 regular
    - german-medium-howitzer veteran
  total: 440

spaced-millimetres:
  text: |
    2e DB support group:
    - Capitaine
    - Rifle squad, 10 men
    - 60 mm mortar
    - 37 mm anti-tank gun
    - 75 mm pack howitzer
    - 105 mm Howitzer (veteran)
  side: french
  units:
    - french-captain regular
    - free-french-rifle-squad regular 10
    - french-light-mortar regular
    - at-gun-37mm regular
    - french-light-howitzer regular
    - french-medium-howitzer veteran
  total: 440

ffi-museum-pieces:
  text: |
    FFI
    Second Lieutenant ..... 50
    FFI squad, 10 men ..... 100
    FFI squad, 7 men ..... 70
    75mm field gun (inexp) ..... 40
    25mm anti-tank gun ..... 50
    2" mortar (inexp) ..... 24
    Total ..... 334
  side: french
  units:
    - ffi-second-lieutenant regular
    - ffi-squad regular 10
    - ffi-squad regular 7
    - ffi-light-howitzer inexperienced
    - ffi-light-at-gun regular
    - ffi-light-mortar inexperienced
  total: 334

lower-case-battery:
  text: |
    germans
    2nd lt
    heer squad 8 men
    2 x 81mm mortars
    105mm howitzer w/ spotter
    vet 75mm AT gun
    5cm mortar
  side: german
  units:
    - german-second-lieutenant regular
    - heer-infantry-squad regular 8
    - 2x german-medium-mortar regular
    - german-medium-howitzer regular spotter
    - pak-40 veteran
    - german-light-mortar regular
  total: 482

german-guns-in-mm:
  text: |
    Leutnant
    Heer Infantry Squad
    Heer Infantry Squad
    105mm howitzer
    75mm anti-tank gun
    81mm mortar
  side: german
  units:
    - german-second-lieutenant regular
    - 2x heer-infantry-squad regular
    - german-medium-howitzer regular
    - pak-40 regular
    - german-medium-mortar regular
  total: 385

french-guns-in-mm:
  text: |
    First Lieutenant
    Free French Rifle Squad, 8 men
    Free French Rifle Squad, 8 men
    57mm anti tank gun
    60mm mortar
    75mm pack howitzer
  side: french
  units:
    - french-first-lieutenant regular
    - 2x free-french-rifle-squad regular 8
    - at-gun-57mm regular
    - french-light-mortar regular
    - french-light-howitzer regular
  total: 400

flak-by-calibre:
  text: |
    2nd Lt
    Luftwaffe Field squad, 8 men
    Luftwaffe Field squad, 8 men
    88mm flak gun
    20mm AA gun
    37 mm Flak
  side: german
  units:
    - german-second-lieutenant regular
    - 2x luftwaffe-field-squad inexperienced 8
    - flak-36-88mm regular
    - flak-38 regular
    - flak-36-37mm regular
  total: 432

us-battery-priced:
  asked: french
  text: |
    US infantry
    Second Lieutenant (Reg) 50
    Rifle Squad, 10 men (Reg) 100
    Rifle Squad, 10 men (Reg) 100
    105 mm howitzer + spotter (Vet) 100
    81mm mortar + spotter (Inexp) 45
    37mm ATG (Reg) 50
  side: french
  units:
    - french-second-lieutenant regular
    - 2x free-french-rifle-squad regular 10
    - french-medium-howitzer veteran spotter
    - french-medium-mortar inexperienced spotter
    - at-gun-37mm regular
  total: 445

german-guns-in-cm:
  text: |
    Oberleutnant
    2x Heer Grenadier Squad, 7 men
    7.5cm PaK 40
    8cm mortar with spotter
    15cm sIG 33
  side: german
  units:
    - german-first-lieutenant regular
    - 2x heer-grenadier-squad regular 7
    - pak-40 regular
    - german-medium-mortar regular spotter
    - german-heavy-howitzer regular
  total: 500

ffi-guns-by-bore:
  text: |
    FFI, Batignolles
    - Second Lieutenant
    - FFI Squad, 8 men
    - FFI Squad, 8 men
    - 25mm anti-tank gun
    - 75mm field gun (inexperienced)
    - 2" mortar
  side: french
  units:
    - ffi-second-lieutenant regular
    - 2x ffi-squad regular 8
    - ffi-light-at-gun regular
    - ffi-light-howitzer inexperienced
    - ffi-light-mortar regular
  total: 335

heavy-tubes:
  text: |
    Hauptmann
    Heer squad, 6 men
    Heer squad, 6 men
    120mm mortar, spotter
    50mm mortar
    150mm howitzer
    Veteran 50mm anti-tank gun
  side: german
  units:
    - german-captain regular
    - 2x heer-infantry-squad regular 6
    - german-heavy-mortar regular spotter
    - german-light-mortar regular
    - german-heavy-howitzer regular
    - pak-38 veteran
  total: 545

paired-guns-second-db:
  text: |
    2e DB support group
    Sous-lieutenant
    2x Rifle Squad
    2x 57mm AT guns
    1x 105mm M2A1 howitzer
    1x 25mm AA gun
  side: french
  units:
    - french-second-lieutenant regular
    - 2x free-french-rifle-squad regular
    - 2x at-gun-57mm regular
    - french-medium-howitzer regular
    - french-light-aa-gun regular
  total: 445

eighty-one-and-fifty-seven-3:
  text: |
    2e DB
    2nd Lt
    Rifle squad, 8 men
    Rifle squad, 8 men
    81mm mortar with spotter
    60mm mortar
    57mm AT gun
  side: french
  units:
  - french-second-lieutenant regular
  - 2x free-french-rifle-squad regular 8
  - french-medium-mortar regular spotter
  - french-light-mortar regular
  - at-gun-57mm regular
  total: 385
pack-howitzer-3:
  asked: french
  text: |
    US Army
    First Lieutenant, Regular
    2x Rifle Squad, Regular, 10 men
    75mm pack howitzer, Veteran
    37 mm AT gun, Regular
    Sherman 105mm, Regular
  side: french
  units:
  - french-first-lieutenant regular
  - 2x free-french-rifle-squad regular 10
  - french-light-howitzer veteran
  - at-gun-37mm regular
  - sherman-105 regular
  total: 560
m2a1-beside-sherman-3:
  text: |
    Free French
    - Second Lieutenant (vet)
    - Rifle squad (9 men)
    - M2A1 105 mm howitzer w/ spotter
    - 81 mm M1 mortar (inexperienced)
    - 76mm Sherman
  side: french
  units:
  - french-second-lieutenant veteran
  - free-french-rifle-squad regular 9
  - french-medium-howitzer regular spotter
  - french-medium-mortar inexperienced
  - sherman-76 regular
  total: 510
two-of-each-calibre-3:
  text: |
    German garrison
    2nd Lt
    2x Heer Infantry Squad (6 men)
    2x 81mm mortars
    Veteran 105mm howitzer with spotter
    Regular 88mm PaK
    Inexperienced 37mm Flak
  side: german
  units:
  - german-second-lieutenant regular
  - 2x heer-infantry-squad regular 6
  - 2x german-medium-mortar regular
  - german-medium-howitzer veteran spotter
  - pak-43 regular
  - flak-36-37mm inexperienced
  total: 558

centimetre-guns-3:
  text: |
    Leutnant
    Heer Infantry Squad, 7 men
    8cm mortar
    10.5cm leFH 18 howitzer
    7.5cm PaK 40
    2cm Flak
  side: german
  units:
  - german-second-lieutenant regular
  - heer-infantry-squad regular 7
  - german-medium-mortar regular
  - german-medium-howitzer regular
  - pak-40 regular
  - flak-38 regular
  total: 405
heavy-calibres-priced-3:
  text: |
    1st Lt (reg) - 75
    Heer Grenadier Squad, 10 men - 100
    120mm Mortar (reg) + spotter - 75
    150mm Howitzer (inexp) - 92
    50mm anti-tank gun (vet) - 90
    Total - 432
  side: german
  units:
  - german-first-lieutenant regular
  - heer-grenadier-squad regular 10
  - german-heavy-mortar regular spotter
  - german-heavy-howitzer inexperienced
  - pak-38 veteran
  total: 432
infantry-gun-and-88-3:
  text: |
    Oberleutnant
    Luftwaffe Field Division Squad, 8 men
    75mm leIG 18 infantry gun
    5cm mortar team
    8.8cm Flak gun
    3.7cm PaK
  side: german
  units:
  - german-first-lieutenant regular
  - luftwaffe-field-squad inexperienced 8
  - german-light-howitzer regular
  - german-light-mortar regular
  - flak-36-88mm regular
  - pak-36 regular
  total: 426
ffi-captured-calibres-3:
  text: |
    FFI force
    Second Lieutenant, regular (50 pts)
    FFI Squad, regular, 10 men (100 pts)
    81mm mortar, inexperienced (35 pts)
    50mm mortar, regular (35 pts)
    20mm AA gun, regular (60 pts)
  side: french
  units:
  - ffi-second-lieutenant regular
  - ffi-squad regular 10
  - ffi-medium-mortar inexperienced
  - ffi-light-mortar regular
  - ffi-light-aa-gun regular
  total: 280
