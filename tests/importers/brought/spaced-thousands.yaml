colonne-one-thousand:
  text: |
    Colonne Est - 1 000 pts
    Sous-lieutenant
    2x Free French Rifle Squad
  side: french
  units:
    - french-second-lieutenant regular
    - 2x free-french-rifle-squad regular
  total: 170
  agreed_points: 1000

kampfgruppe-in-brackets:
  text: |
    Kampfgruppe Süd (1 500 points)
    Oberleutnant
    2x Heer Grenadier squad, 10 men
    Panther
  side: german
  units:
    - german-first-lieutenant regular
    - 2x heer-grenadier-squad regular 10
    - panther regular
  total: 630
  agreed_points: 1500

limit-before-the-title:
  text: |
    1 750 pts - Sous-groupement Nord, 2e DB
    First Lieutenant
    2x Rifle Squad, 10 men
    Sherman
  side: french
  units:
    - french-first-lieutenant regular
    - 2x free-french-rifle-squad regular 10
    - sherman-75 regular
  total: 470
  agreed_points: 1750

dotted-thousands:
  text: |
    Sicherungsgruppe West – 1.250 pts
    Leutnant
    2x Heer squad, 8 men
    MMG team
  side: german
  units:
    - german-second-lieutenant regular
    - 2x heer-infantry-squad regular 8
    - german-mmg-team regular
  total: 260
  agreed_points: 1250

ffi-no-break-space:
  text: |
    FFI du 11e : 1 200 pts
    Second Lieutenant
    FFI Squad, 12 men
    FFI Squad, 8 men
  side: french
  units:
    - ffi-second-lieutenant regular
    - ffi-squad regular 12
    - ffi-squad regular 8
  total: 250
  agreed_points: 1200

spaced-limit-and-total:
  text: |
    Panzergruppe Vincennes - 1 100 pts
    Hauptmann 110
    2x Heer Grenadier Squad, 10 men, LMG 240
    Tiger I 395
    Panther 355
    Total: 1 100 pts
  side: german
  units:
    - german-captain regular
    - 2x heer-grenadier-squad regular 10 lmg
    - tiger-i regular
    - panther regular
  total: 1100
  agreed_points: 1100

narrow-space-limit-line:
  text: |
    Festung Luxembourg
    Points limit: 2 000
    2nd Lt
    3x Heer squad
    Sniper team
  side: german
  units:
    - german-second-lieutenant regular
    - 3x heer-infantry-squad regular
    - german-sniper-team regular
  total: 250
  agreed_points: 2000

us-total-out-of-limit:
  asked: french
  text: |
    US Task Force Able, 1 250pts
    Captain - 110
    3x Rifle Squad, 10 men - 300
    Sherman 76 - 235
    M36 Jackson - 255
    M8 Greyhound - 110
    Second Lieutenant (inexperienced) - 35
    Total 1 045 / 1 250
  side: french
  units:
    - french-captain regular
    - 3x free-french-rifle-squad regular 10
    - sherman-76 regular
    - m36 regular
    - m8-greyhound regular
    - french-second-lieutenant inexperienced
  total: 1045
  agreed_points: 1250

narrow-space-limit-3:
  text: |
    2e DB – 1 500 points
    First Lieutenant
    2x Rifle Squad, 12 men
    Sherman 76mm
  side: french
  units:
  - french-first-lieutenant regular
  - 2x free-french-rifle-squad regular 12
  - sherman-76 regular
  total: 550
  agreed_points: 1500
spent-of-limit-3:
  text: |
    Hauptmann - 110
    Heer Infantry Squad, 10 men, LMG - 120
    Heer Infantry Squad, 10 men, LMG - 120
    Tiger II - 555
    StuG IV - 230
    Total: 1 135 / 1 200 pts
  side: german
  units:
  - german-captain regular
  - heer-infantry-squad regular 10 lmg
  - heer-infantry-squad regular 10 lmg
  - tiger-ii regular
  - stug-iii-f-h regular
  total: 1135
  agreed_points: 1200
no-break-space-label-3:
  text: |
    Défense de la Concorde
    Points limit: 2 000
    Major, veteran
    3x Heer Grenadier Squad, 8 men
    88mm Flak 36
  side: german
  units:
  - german-major veteran
  - 3x heer-grenadier-squad regular 8
  - flak-36-88mm regular
  total: 565
  agreed_points: 2000
spaced-limit-leads-3:
  asked: french
  text: |
    1 000 pts - US infantry
    1st Lt, veteran
    Rifle Squad, 11 men, LMG
    Rifle Squad, 11 men
    M10 Tank Destroyer
  side: french
  units:
  - french-first-lieutenant veteran
  - free-french-rifle-squad regular 11 lmg
  - free-french-rifle-squad regular 11
  - m10 regular
  total: 510
  agreed_points: 1000

dotted-thousands-3:
  text: |
    Kampfgruppe West (1.250 pts)
    Oberleutnant 75
    Heer Grenadier Squad, 10 men 100
    Heer Grenadier Squad, 10 men 100
    Panther 355
    Tiger I 395
    Total: 1.025 pts
  side: german
  units:
  - german-first-lieutenant regular
  - heer-grenadier-squad regular 10
  - heer-grenadier-squad regular 10
  - panther regular
  - tiger-i regular
  total: 1025
  agreed_points: 1250
comma-thousands-3:
  text: |
    1,000pt FFI list
    Second Lieutenant, regular
    FFI Squad, regular, 15 men
    Guerrilla Fighters, 10 men
    Captured Hotchkiss
  side: french
  units:
  - ffi-second-lieutenant regular
  - ffi-squad regular 15
  - ffi-guerrilla-squad veteran 10
  - ffi-captured-hotchkiss inexperienced
  total: 414
  agreed_points: 1000
spaced-line-price-3:
  text: |
    Free French armour, 1 750 pts
    Second Lieutenant - 50 pts
    Rifle Squad, 10 men - 100 pts
    6x Sherman 75mm - 1 170 pts
    Total 1 320 pts
  side: french
  units:
  - french-second-lieutenant regular
  - free-french-rifle-squad regular 10
  - 6x sherman-75 regular
  total: 1320
  agreed_points: 1750
apostrophe-thousands-3:
  text: |
    Sicherung patrol, 1'100 points
    Leutnant + 1 man
    Milice Squad, 10 men
    Heer Infantry Squad, 9 men
    Panhard 178
  side: german
  units:
  - german-second-lieutenant regular 2
  - milice-squad inexperienced 10
  - heer-infantry-squad regular 9
  - panhard-178 regular
  total: 335
  agreed_points: 1100
