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
