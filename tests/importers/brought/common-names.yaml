deuce-and-a-fifty:
  text: |
    2e DB, club night

    2nd Lt (reg) - 50
    Rifle squad, 10 men - 100
    Rifle squad, 10 men - 100
    30 cal team - 50
    Zook team - 60
    Deuce and a half w/ .50 cal - 76
    Willys - 21
    Total: 457
  side: french
  units:
    - french-second-lieutenant regular
    - 2x free-french-rifle-squad regular 10
    - m1919-mmg-team regular
    - bazooka-team regular
    - truck-2-5-ton regular pintle-hmg
    - jeep regular
  total: 457

kubel-blitz-and-king-tiger:
  text: |
    thinking of this for saturday, all regular:
    leutnant
    2x heer squad (8 men each)
    mg 42 team
    kubelwagen
    opel blitz
    king tiger
  side: german
  units:
    - german-second-lieutenant regular
    - 2x heer-infantry-squad regular 8
    - german-mmg-team regular
    - german-car regular
    - german-truck regular
    - tiger-ii regular
  total: 875

maquis-with-a-citroen:
  text: |
    FFI
    Sous-lieutenant: 50pts
    Maquis squad, 8 men, 2 Stens: 86pts
    Maquis squad, 8 men, Bren: 100pts
    P.I.A.T. team: 40pts
    Citroen Traction (inexp): 18pts
    Lorry: 39pts
    Total: 333pts
  side: french
  units:
    - ffi-second-lieutenant regular
    - ffi-squad regular 8 smg=2
    - ffi-squad regular 8 lmg
    - ffi-piat-team regular
    - civilian-car inexperienced
    - ffi-truck regular
  total: 333

fj-and-the-eighty-eight:
  text: |
    Hauptmann (vet)
    FJ squad (vet), 8 men, MG42
    Pioneers (vet), 6 men, flamer
    Flak 88 (reg)
    Sd.Kfz. 222 (reg)
    Pz IV H (reg)
  side: german
  units:
    - german-captain veteran
    - fallschirmjaeger-squad-late veteran 8 lmg
    - sturmpioniere-squad veteran 6 flamethrower
    - flak-36-88mm regular
    - sdkfz-222 regular
    - panzer-iv-g-h-j regular
  total: 850

schreck-and-mark-four:
  text: |
    Oberleutnant, regular (75)
    Grenadiers, 8 men, MG42 (100)
    Grenadiers, 7 men (70)
    Schreck team (80)
    Hanomag (89)
    StuG III G (230)
    644 pts all in
  side: german
  units:
    - german-first-lieutenant regular
    - heer-grenadier-squad regular 8 lmg
    - heer-grenadier-squad regular 7
    - panzerschreck-team regular
    - sdkfz-251-1 regular
    - stug-iii-f-h regular
  total: 644

spahis-recce-troop:
  text: |
    Free French
    * 1st Lt
    * Rifle squad (9 men)
    * M3A1 half track
    * Greyhound armored car
    * M5A1 light tank
    * Browning .30 cal team
    * Dodge weapons carrier
  side: french
  units:
    - french-first-lieutenant regular
    - free-french-rifle-squad regular 9
    - m3-half-track regular
    - m8-greyhound regular
    - m5-stuart regular
    - m1919-mmg-team regular
    - dodge-truck regular
  total: 610

wolverine-and-gmc:
  text: |
    US-equipped French, everything regular

    1) 2nd Lieut. 50 pts
    2) Infantry squad, 12 men 120 pts
    3) Infantry squad, 6 men 60 pts
    4) GMC 6x6 51 pts
    5) M10 TD 180 pts
    6) Priest w/ 50 cal 185 pts

    TOTAL 646 pts
  side: french
  units:
    - french-second-lieutenant regular
    - free-french-rifle-squad regular 12
    - free-french-rifle-squad regular
    - truck-2-5-ton regular
    - m10 regular
    - m7-priest regular pintle-hmg
  total: 646

puma-werfer-and-tiger:
  text: |
    My Germans so far:
    - 2nd Lt
    - Ostruppen, 10 men, inexperienced
    - Waffen SS, 7 men, veteran
    - Flammenwerfer team
    - Nebelwerfer
    - 234/2 Puma
    - Tiger 1
  side: german
  units:
    - german-second-lieutenant regular
    - osttruppen-squad inexperienced 10
    - waffen-ss-squad-late veteran 7
    - german-flamethrower-team regular
    - nebelwerfer regular
    - sdkfz-234-2 regular
    - tiger-i regular
  total: 851

spahis-by-nickname:
  text: |
    Second Lieutenant
    Free French Rifle Squad, 10 men
    Free French Rifle Squad, 10 men
    M3A1 half track
    GMC
    Greyhound armored car
  side: french
  units:
    - french-second-lieutenant regular
    - 2x free-french-rifle-squad regular 10
    - m3-half-track regular
    - truck-2-5-ton regular
    - m8-greyhound regular
  total: 510

garrison-by-nickname:
  text: |
    Leutnant
    2x Heer Grenadier Squad, 8 men
    MG-42 team
    Hanomag halftrack
    Opel Blitz truck
    Kubelwagen
    Sniper
  side: german
  units:
    - german-second-lieutenant regular
    - 2x heer-grenadier-squad regular 8
    - german-mmg-team regular
    - sdkfz-251-1 regular
    - german-truck regular
    - german-car regular
    - german-sniper-team regular
  total: 459

maquis-traction-and-piat:
  text: |
    FFI
    Sous-lieutenant
    Maquisards, 9 men
    Maquisards, 7 men
    P.I.A.T. team
    Citroen Traction
    Lorry
  side: french
  units:
    - ffi-second-lieutenant regular
    - ffi-squad regular 9
    - ffi-squad regular 7
    - ffi-piat-team regular
    - civilian-car regular
    - ffi-truck regular
  total: 312

tank-destroyer-nicknames:
  text: |
    2e DB
    Capitaine
    2 x Rifle Squad (8 men)
    Browning .30 cal
    M10 TD
    M5A1 light tank
    M4 Sherman 75mm, inexperienced
  side: french
  units:
    - french-captain regular
    - 2x free-french-rifle-squad regular 8
    - m1919-mmg-team regular
    - m10 regular
    - m5-stuart regular
    - sherman-75 inexperienced
  total: 811

us-thirty-cal-and-deuce:
  asked: french
  text: |
    US Army platoon
    - 1st Lt (veteran)
    - Rifle squad, 12 men
    - Rifle squad, 12 men
    - 30 cal machine gun
    - Bazooka
    - Deuce-and-a-half
    - Willys jeep
    - Bazooka team (inexperienced)
    - Dodge weapons carrier (inexperienced)
  side: french
  units:
    - french-first-lieutenant veteran
    - 2x free-french-rifle-squad regular 12
    - m1919-mmg-team regular
    - bazooka-team regular
    - truck-2-5-ton regular
    - jeep regular
    - bazooka-team inexperienced
    - dodge-truck inexperienced
  total: 579

panzers-in-shorthand:
  text: |
    Oberleutnant
    Heer squad (7 men)
    Heer squad (7 men)
    Pz IV H
    Stug IIIG
    Sd.Kfz. 222
  side: german
  units:
    - german-first-lieutenant regular
    - 2x heer-infantry-squad regular 7
    - panzer-iv-g-h-j regular
    - stug-iii-f-h regular
    - sdkfz-222 regular
  total: 780

schreck-and-kingtiger:
  text: |
    2nd Lieutenant, veteran
    Fallschirmjager squad, 6 men
    Fallschirmjager squad, 6 men
    Tripod MG34 team
    Panzershreck team
    251/1 half track
    King Tiger
  side: german
  units:
    - german-second-lieutenant veteran
    - 2x fallschirmjaeger-squad-late veteran 6
    - german-mmg-team regular
    - panzerschreck-team regular
    - sdkfz-251-1 regular
    - tiger-ii regular
  total: 1007

motor-pool-names:
  text: |
    First Lieutenant - 75
    Free French Rifle Squad, 9 men - 90
    Free French Rifle Squad, 9 men - 90
    M1919 .30cal team - 50
    White scout car - 86
    GMC 2.5 ton truck - 51
    Dodge WC51 - 31
    M3 halftrack (inexp) - 79
  side: french
  units:
    - french-first-lieutenant regular
    - 2x free-french-rifle-squad regular 9
    - m1919-mmg-team regular
    - m3-white-scout-car regular
    - truck-2-5-ton regular
    - dodge-truck regular
    - m3-half-track inexperienced
  total: 552

deuce-and-thirty-3:
  text: |
    2e DB, Régiment de marche du Tchad
    1st Lt + 1 man
    Rifle squad, 10 men
    Rifle squad, 10 men
    Browning .30 cal
    Deuce and a half
    M3A1 Halftrack
  side: french
  units:
  - french-first-lieutenant regular 2
  - 2x free-french-rifle-squad regular 10
  - m1919-mmg-team regular
  - truck-2-5-ton regular
  - m3-half-track regular
  total: 485
king-tiger-and-puma-3:
  text: |
    1. Oberleutnant
    2. Fallschirmjager squad, 7 men
    3. Fallschirmjager squad, 7 men
    4. King Tiger (reg)
    5. Puma (vet)
    6. Hanomag half track (reg)
  side: german
  units:
  - german-first-lieutenant regular
  - 2x fallschirmjaeger-squad-late veteran 7
  - tiger-ii regular
  - sdkfz-234-2 veteran
  - sdkfz-251-1 regular
  total: 1107
traction-and-piat-3:
  text: |
    FFI list
    Second Lieutenant (inexp)
    FFI squad (reg), 9 men
    Paris police, 8 men
    P.I.A.T. (reg)
    Citroën Traction Avant (reg)
    Captured Somua
  side: french
  units:
  - ffi-second-lieutenant inexperienced
  - ffi-squad regular 9
  - paris-police-squad inexperienced 8
  - ffi-piat-team regular
  - civilian-car regular
  - ffi-captured-somua inexperienced
  total: 352
tiger-one-and-rso-3:
  text: |
    * Hauptmann, regular
    * Heer Grenadier squad, 6 men
    * Heer Grenadier squad, 6 men
    * Tiger 1, veteran
    * Sd.Kfz.222, regular
    * Flakvierling, regular
    * RSO tractor, regular
  side: german
  units:
  - german-captain regular
  - 2x heer-grenadier-squad regular 6
  - tiger-i veteran
  - sdkfz-222 regular
  - flakvierling-38 regular
  - raupenschlepper-ost regular
  total: 978

schreck-and-blitz-3:
  text: |
    Leutnant (vet)
    Grenadiers, 8 men
    Grenadiers, 8 men
    Tripod MG42 team
    Schreck team
    Opel Blitz
    Kübel
  side: german
  units:
  - german-second-lieutenant veteran
  - 2x heer-grenadier-squad regular 8
  - german-mmg-team regular
  - panzerschreck-team regular
  - german-truck regular
  - german-car regular
  total: 415
willys-and-wolverine-3:
  asked: french
  text: |
    US platoon
    - 2nd Lt, regular
    - Rifle squad (12 men)
    - Rifle squad (12 men)
    - Willys MB
    - M10 Wolverine
    - Greyhound armored car
  side: french
  units:
  - french-second-lieutenant regular
  - 2x free-french-rifle-squad regular 12
  - jeep regular
  - m10 regular
  - m8-greyhound regular
  total: 601
pz-iv-and-minnie-3:
  text: |
    2nd Lieut. - 50pts
    Heer infantry, 9 men - 90pts
    Osttruppen, 10 men - 40pts
    MG-34 MMG - 50pts
    Flammenwerfer team - 50pts
    Pz.Kpfw. IV H - 235pts
    Stug 3 G - 230pts
  side: german
  units:
  - german-second-lieutenant regular
  - heer-infantry-squad regular 9
  - osttruppen-squad inexperienced 10
  - german-mmg-team regular
  - german-flamethrower-team regular
  - panzer-iv-g-h-j regular
  - stug-iii-f-h regular
  total: 745
gmc-and-stuart-3:
  text: |
    Free French
    Captain, veteran
    2 x rifle squad, 9 men each
    30 cal machine gun team
    Arty FO
    M5A1 light tank
    GMC CCKW truck
    Dodge WC-51
  side: french
  units:
  - french-captain veteran
  - 2x free-french-rifle-squad regular 9
  - m1919-mmg-team regular
  - french-artillery-observer regular
  - m5-stuart regular
  - truck-2-5-ton regular
  - dodge-truck regular
  total: 692
