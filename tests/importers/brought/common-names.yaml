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
