prices-like-calibres:
  text: |
    75 - First Lieutenant
    50 - MMG team
    105 - Heer Grenadier squad, 10 men, panzerfaust
    88 - PaK 40 (inexperienced)
    120 - Heer Infantry squad, 10 men, LMG
    438 - Total
  side: german
  units:
    - german-first-lieutenant regular
    - german-mmg-team regular
    - heer-grenadier-squad regular 10 panzerfaust
    - pak-40 inexperienced
    - heer-infantry-squad regular 10 lmg
  total: 438

armour-with-spaced-total:
  text: |
    2e DB, 1 100 points

    [75] 1st Lieutenant
    [160] 2 x Rifle squad (8 men)
    [390] 2 x Sherman 75
    [235] Sherman 76
    [180] M10

    Total 1 040
  side: french
  units:
    - french-first-lieutenant regular
    - 2x free-french-rifle-squad regular 8
    - 2x sherman-75 regular
    - sherman-76 regular
    - m10 regular
  total: 1040
  agreed_points: 1100

bracketed-ffi-prices:
  text: |
    FFI
    (35) 2nd Lt, inexperienced
    (105) Inexperienced FFI squad, 15 men
    (89) FFI squad, 8 men, 3 SMGs
    (50) Sniper
    (40) PIAT
    = 319 pts
  side: french
  units:
    - ffi-second-lieutenant inexperienced
    - ffi-inexperienced-squad inexperienced 15
    - ffi-squad regular 8 smg=3
    - ffi-sniper-team regular
    - ffi-piat-team regular
  total: 319

spaced-limit-only:
  text: |
    Sicherung Nord (1 500 points)
    Start of the list, more to come:
    Oberleutnant
    3x Heer squad, 10 men each
    Panhard 178
  side: german
  units:
    - german-first-lieutenant regular
    - 3x heer-infantry-squad regular 10
    - panhard-178 regular
  total: 490
  agreed_points: 1500

big-cats-over-a-thousand:
  text: |
    Kampfgruppe Ost - 1 250 pts

    110 pts Hauptmann
    200 pts 2x Heer squad, 10 men each
    355 pts Panther
    395 pts Tiger I
    120 pts Heer Grenadier squad, 10 men, LMG

    Total : 1 180 pts
  side: german
  units:
    - german-captain regular
    - 2x heer-infantry-squad regular 10
    - panther regular
    - tiger-i regular
    - heer-grenadier-squad regular 10 lmg
  total: 1180
  agreed_points: 1250

bare-numbers-in-a-column:
  text: |
    Free French
    60	Second Lieutenant + 1 man
    100	Rifle squad, 10 men
    60	Bazooka team
    75	57mm AT gun
    31	Dodge truck
    51	GMC truck
    377	TOTAL
  side: french
  units:
    - french-second-lieutenant regular 2
    - free-french-rifle-squad regular 10
    - bazooka-team regular
    - at-gun-57mm regular
    - dodge-truck regular
    - truck-2-5-ton regular
  total: 377

pts-colon-then-unit:
  text: |
    50pts: Leutnant
    80pts: Heer squad, 8 men
    40pts: Osttruppen, 10 men, inexp
    105pts: Hotchkiss H39
    100pts: 2 MMG teams
    375pts total
  side: german
  units:
    - german-second-lieutenant regular
    - heer-infantry-squad regular 8
    - osttruppen-squad inexperienced 10
    - hotchkiss-h39 regular
    - 2x german-mmg-team regular
  total: 375

french-limit-only:
  text: |
    Groupement Sud – 1 000 pts
    Free French
    Capitaine + 1 man
    2x Rifle squad, 12 men
    M7 Priest
    M3 half-track
  side: french
  units:
    - french-captain regular 2
    - 2x free-french-rifle-squad regular 12
    - m7-priest regular
    - m3-half-track regular
  total: 619
  agreed_points: 1000
