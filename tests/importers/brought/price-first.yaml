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

dashed-prices-german:
  text: |
    75 - First Lieutenant
    100 - Heer Infantry Squad (10)
    100 - Heer Infantry Squad (10)
    50 - Medium Mortar
    160 - 2 x Panzerschreck Teams
    Total 485
  side: german
  units:
    - german-first-lieutenant regular
    - 2x heer-infantry-squad regular 10
    - german-medium-mortar regular
    - 2x panzerschreck-team regular
  total: 485

bare-prices-french:
  text: |
    75 First Lieutenant
    180 2 x Free French Rifle Squads (9)
    75 57mm AT gun
    75 105mm Howitzer
    195 Sherman
    600 total
  side: french
  units:
    - french-first-lieutenant regular
    - 2x free-french-rifle-squad regular 9
    - at-gun-57mm regular
    - french-medium-howitzer regular
    - sherman-75 regular
  total: 600

colon-prices-us:
  asked: french
  text: |
    US armored infantry
    65 pts: 2nd Lieutenant, veteran
    309 pts: 3 x Rifle Squad, 10 men, NCO SMG
    120 pts: 2 Bazooka Teams
    21 pts: Jeep
    180 pts: M10
    Total: 695 pts
  side: french
  units:
    - french-second-lieutenant veteran
    - 3x free-french-rifle-squad regular 10 nco-smg
    - 2x bazooka-team regular
    - jeep regular
    - m10 regular
  total: 695

aligned-prices-armour:
  text: |2
     90   Oberleutnant (vet)
    196   2x Fallschirmjäger Squad (7)
     50   Sniper Team
    100   SdKfz 222
     78   2x Opel Blitz
    235   Panzer IV H
    ---
    749
  side: german
  units:
    - german-first-lieutenant veteran
    - 2x fallschirmjaeger-squad-late veteran 7
    - german-sniper-team regular
    - sdkfz-222 regular
    - 2x german-truck regular
    - panzer-iv-g-h-j regular
  total: 749

bracketed-prices-ffi:
  text: |
    [35] FFI Second Lieutenant (inexperienced)
    [120] FFI Squad (10), LMG
    [70] FFI Squad (7)
    [80] 2x PIAT Team
    [39] Truck
    Total: 344
  side: french
  units:
    - ffi-second-lieutenant inexperienced
    - ffi-squad regular 10 lmg
    - ffi-squad regular 7
    - 2x ffi-piat-team regular
    - ffi-truck regular
  total: 344

prices-that-look-like-calibres:
  text: |
    50 Leutnant
    105 Heer Grenadier Squad (8), LMG, Panzerfaust
    120 Heer Infantry Squad (10), LMG
    88 PaK 40 (inexperienced)
    Total 363
  side: german
  units:
    - german-second-lieutenant regular
    - heer-grenadier-squad regular 8 lmg panzerfaust
    - heer-infantry-squad regular 10 lmg
    - pak-40 inexperienced
  total: 363

prices-then-half-tracks:
  text: |
    110pts Capitaine
    80pts Rifle Squad (8)
    80pts Rifle Squad (8)
    80 2 x 60mm Mortars
    198 2 x M3 Half-tracks
    110pts M8 Greyhound
    Total 658
  side: french
  units:
    - french-captain regular
    - 2x free-french-rifle-squad regular 8
    - 2x french-light-mortar regular
    - 2x m3-half-track regular
    - m8-greyhound regular
  total: 658

small-prices-german:
  text: |
    50p – Second Lieutenant
    40p – Osttruppen (10)
    20p – Osttruppen (5)
    150p – 3 x Flak 38
    21p – Kübelwagen
    = 281p
  side: german
  units:
    - german-second-lieutenant regular
    - osttruppen-squad inexperienced 10
    - osttruppen-squad inexperienced 5
    - 3x flak-38 regular
    - german-car regular
  total: 281

bare-price-dash-3:
  text: |
    75 - First Lieutenant
    90 - Heer Infantry Squad, 7 men, LMG
    50 - Heer Infantry Squad, 5 men
    75 - Medium Howitzer
    88 - PaK 40 (inexperienced)
    378 - Total
  side: german
  units:
  - german-first-lieutenant regular
  - heer-infantry-squad regular 7 lmg
  - heer-infantry-squad regular 5
  - german-medium-howitzer regular
  - pak-40 inexperienced
  total: 378
pts-colon-3:
  text: |
    60 pts: 2nd Lt + 1 man
    180 pts: 3 x Heer Grenadier Squad (6 men)
    50 pts: 20mm Flak 38
    89 pts: SdKfz 251/1
    20 pts: Osttruppen Squad
    Total: 399 pts
  side: german
  units:
  - german-second-lieutenant regular 2
  - 3x heer-grenadier-squad regular 6
  - flak-38 regular
  - sdkfz-251-1 regular
  - osttruppen-squad inexperienced
  total: 399
price-looks-like-calibre-3:
  text: |
    50 Leutnant
    100 Heer Infantry Squad 10 men
    50 Light Howitzer
    50 Medium Mortar
    105 Panzer II
    75 SdKfz 250/1
    Total 430
  side: german
  units:
  - german-second-lieutenant regular
  - heer-infantry-squad regular 10
  - german-light-howitzer regular
  - german-medium-mortar regular
  - panzer-ii regular
  - sdkfz-250-1 regular
  total: 430
points-equals-3:
  asked: french
  text: |
    US force
    120 points = Captain + 1 man
    240 points = 3 Rifle Squads, 8 men each
    50 points = 37mm Anti-tank Gun
    185 points = M7 Priest with pintle HMG
    595 points = total
  side: french
  units:
  - french-captain regular 2
  - 3x free-french-rifle-squad regular 8
  - at-gun-37mm regular
  - m7-priest regular pintle-hmg
  total: 595

bracketed-prices-3:
  text: |
    2e DB
    [65] Second Lieutenant, veteran
    [200] 2x Rifle Squad, 10 men
    [75] 57mm Anti-tank Gun
    [195] Sherman 75mm
    [42] 2 Jeeps
  side: french
  units:
  - french-second-lieutenant veteran
  - 2x free-french-rifle-squad regular 10
  - at-gun-57mm regular
  - sherman-75 regular
  - 2x jeep regular
  total: 577
aligned-column-ffi-3:
  text: |
    FFI
     35  Second Lieutenant, inexperienced
    116  FFI Squad, regular, 11 men, 2 SMGs
     56  Paris Police Squad, 8 men
     70  2 x Sniper Team, inexperienced
     23  Civilian Car, regular
    ---
    300
  side: french
  units:
  - ffi-second-lieutenant inexperienced
  - ffi-squad regular 11 smg=2
  - paris-police-squad inexperienced 8
  - 2x ffi-sniper-team inexperienced
  - civilian-car regular
  total: 300
tabbed-price-first-3:
  text: "Free French\n75\t1st Lieutenant\n123\tRifle Squad (12), NCO SMG\n60\tRifle Squad (6)\n120\t2 Bazooka Teams\n37\tDodge truck (veteran)\n415\tTOTAL\n"
  side: french
  units:
  - french-first-lieutenant regular
  - free-french-rifle-squad regular 12 nco-smg
  - free-french-rifle-squad regular 6
  - 2x bazooka-team regular
  - dodge-truck veteran
  total: 415
bulleted-parenthesised-price-3:
  text: |
    - (90pts) Veteran Oberleutnant
    - (122pts) Fallschirmjäger squad, 8 men, 2 panzerfausts
    - (84pts) Fallschirmjäger squad, 6 men
    - (160pts) 2x Regular Panzerschreck team
    - (115pts) Regular Marder I
  side: german
  units:
  - german-first-lieutenant veteran
  - fallschirmjaeger-squad-late veteran 8 panzerfaust=2
  - fallschirmjaeger-squad-late veteran 6
  - 2x panzerschreck-team regular
  - marder-i regular
  total: 571
