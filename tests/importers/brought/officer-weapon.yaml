mp40-is-free:
  text: |
    2nd Lt with MP40 + 1 man with rifle - 60
    Heer squad, 10 men, NCO SMG, no LMG - 103
    Heer squad, 7 men, LMG - 90
    Medium mortar (without spotter) - 50
    Total 303
  side: german
  units:
    - german-second-lieutenant regular 2
    - heer-infantry-squad regular 10 nco-smg
    - heer-infantry-squad regular 7 lmg
    - german-medium-mortar regular
  total: 303

sten-and-pistol:
  text: |
    FFI Second Lieutenant armed with a pistol
    Liaison officer w/ SMG
    FFI squad, 9 men, 2 SMGs, without LMG
    FFI squad, 6 men, ~~panzerfaust~~
    Truck (no MMG)
  side: french
  units:
    - ffi-second-lieutenant regular
    - ffi-liaison-officer regular
    - ffi-squad regular 9 smg=2
    - ffi-squad regular 6
    - ffi-truck regular
  total: 320

captain-with-a-thompson:
  text: |
    Capitaine, regular [120 pts]
      - Thompson SMG
      - 1 extra man with rifle
    Free French rifle squad, 9 men [93 pts]
      - NCO with SMG
      - no VB launcher
    Air observer with pistol [75 pts]
    Jeep, unarmed [21 pts]
    Medium howitzer, no spotter [75 pts]
    Total: 384 pts
  side: french
  units:
    - french-captain regular 2
    - free-french-rifle-squad regular 9 nco-smg
    - french-air-observer regular
    - jeep regular
    - french-medium-howitzer regular
  total: 384

luger-and-second-thoughts:
  text: |
    Hauptmann, pistol
    2nd Lt, submachine gun
    Heer squad, 10 men ~~with LMG~~
    ~~Osttruppen, 10 men~~
    Heer squad, 8 men (NCO without SMG)
    Kübelwagen
  side: german
  units:
    - german-captain regular
    - german-second-lieutenant regular
    - heer-infantry-squad regular 10
    - heer-infantry-squad regular 8
    - german-car regular
  total: 361

struck-out-stuart:
  text: |
    Free French v2
    First Lieutenant (SMG), 75pts
    Medic (pistol), 23pts
    Rifle squad, 10 men, ~~LMG~~, 100pts
    Rifle squad, 8 men, 80pts
    ~~M5 Stuart, 155pts~~
    Sherman 75 without pintle HMG, 195pts
    Total 473pts
  side: french
  units:
    - french-first-lieutenant regular
    - french-medic regular
    - free-french-rifle-squad regular 10
    - free-french-rifle-squad regular 8
    - sherman-75 regular
  total: 473

staff-with-assault-rifles:
  text: |
    Oberleutnant (vet) + 2 men, all with assault rifles
    Artillery observer (reg), rifle
    Grenadier squad (reg), 9 men, LMG, no panzerfausts
    Grenadier squad (reg), 6 men, w/o LMG
    Panzer IV H (reg) without Schürzen
  side: german
  units:
    - german-first-lieutenant veteran 3
    - german-artillery-observer regular
    - heer-grenadier-squad regular 9 lmg
    - heer-grenadier-squad regular 6
    - panzer-iv-g-h-j regular
  total: 621

edited-forum-post:
  text: |
    Leutnant w/ StG 44 (Veteran) 65
    Sanitäter w/ pistol (Veteran) 30
    Heer Grenadiers, 8 men, LMG, [s]2 panzerfausts[/s] 100
    Heer Grenadiers, 6 men 60
    [s]Sniper team 50[/s]
    Hanomag, no rear MMG 89
    Total: 344
  side: german
  units:
    - german-second-lieutenant veteran
    - german-medic veteran
    - heer-grenadier-squad regular 8 lmg
    - heer-grenadier-squad regular 6
    - sdkfz-251-1 regular
  total: 344

smgs-all-round:
  text: |
    2e DB
    - Second Lieutenant (pistol) and 2 men (SMGs)
    - Forward artillery observer with SMG
    - Rifle squad, 12 men, with LMG but no VB launcher
    - ~~Bazooka team~~
    - M8 Greyhound, without the HMG
  side: french
  units:
    - french-second-lieutenant regular 3
    - french-artillery-observer regular
    - free-french-rifle-squad regular 12 lmg
    - m8-greyhound regular
  total: 420

oberleutnant-with-smg:
  text: |
    First Lieutenant with SMG
    Heer Infantry Squad, 8 men
    Heer Infantry Squad, 8 men
  side: german
  units:
    - german-first-lieutenant regular
    - 2x heer-infantry-squad regular 8
  total: 235
  legal: true

french-officer-with-pistol:
  text: |
    Sous-lieutenant armed with a pistol
    Free French Rifle Squad, 8 men
    Free French Rifle Squad, 8 men
  side: french
  units:
    - french-second-lieutenant regular
    - 2x free-french-rifle-squad regular 8
  total: 210
  legal: true

observer-and-medic-armed:
  text: |
    First Lieutenant w/ SMG, 1 extra man w/ rifle
    Medic with pistol
    Artillery Forward Observer with rifle
    Free French Rifle Squad, 10 men
    Free French Rifle Squad, 10 men
  side: french
  units:
    - french-first-lieutenant regular 2
    - french-medic regular
    - french-artillery-observer regular
    - 2x free-french-rifle-squad regular 10
  total: 408

captain-and-lieutenant-armed:
  text: |
    Hauptmann - pistol - 110
    Leutnant - MP40 - 50
    Heer Infantry Squad - 8 men - 80
    Heer Infantry Squad - 7 men - 70
  side: german
  units:
    - german-captain regular
    - german-second-lieutenant regular
    - heer-infantry-squad regular 8
    - heer-infantry-squad regular 7
  total: 310

hq-with-assault-rifles:
  text: |
    Leutnant (veteran) + 2 men, all with assault rifles
    Heer Grenadier Squad, 7 men
    Heer Grenadier Squad, 7 men
  side: german
  units:
    - german-second-lieutenant veteran 3
    - 2x heer-grenadier-squad regular 7
  total: 231

ffi-chief-with-smg:
  text: |
    FFI Second Lieutenant (SMG)
    FFI Squad, 9 men
    FFI Squad, 8 men
  side: french
  units:
    - ffi-second-lieutenant regular
    - ffi-squad regular 9
    - ffi-squad regular 8
  total: 220
  legal: true

officer-weapons-on-bullets:
  text: |
    2nd Lieutenant (Regular)
     - Officer with submachine gun
     - 1 man with rifle
    Heer Infantry Squad (Regular)
     - 7 men, NCO with SMG
    Heer Infantry Squad (Regular)
     - 7 men, NCO with SMG
  side: german
  units:
    - german-second-lieutenant regular 2
    - 2x heer-infantry-squad regular 7 nco-smg
  total: 206
  legal: true

us-lieutenant-and-air-observer:
  asked: french
  text: |
    US rifle platoon
    2nd Lt, veteran, submachine gun
    Air Observer, pistol
    Rifle Squad, 11 men, NCO SMG
    Rifle Squad, 10 men
  side: french
  units:
    - french-second-lieutenant veteran
    - french-air-observer regular
    - free-french-rifle-squad regular 11 nco-smg
    - free-french-rifle-squad regular 10
  total: 353

mp40-lieutenant-3:
  text: |
    Oberleutnant with MP40
    Heer Infantry Squad, 8 men, NCO with SMG
    Heer Infantry Squad, 7 men
  side: german
  units:
  - german-first-lieutenant regular
  - heer-infantry-squad regular 8 nco-smg
  - heer-infantry-squad regular 7
  total: 228
assault-rifle-staff-3:
  text: |
    Second Lieutenant (Veteran) - 78pts
      Officer with assault rifle
      1 man with assault rifle
    Heer Grenadier Squad, 7 men - 70pts
    Heer Grenadier Squad, 7 men, 2 assault rifles - 80pts
  side: german
  units:
  - german-second-lieutenant veteran 2
  - heer-grenadier-squad regular 7
  - heer-grenadier-squad regular 7 assault-rifle=2
  total: 228
  legal: true
medic-and-observer-armed-3:
  text: |
    2nd Lt w/ SMG
    Hauptmann armed with a Luger
    Medic (veteran), pistol
    Artillery Forward Observer w/ rifle
    2x Heer Grenadier Squad, 6 men
  side: german
  units:
  - german-second-lieutenant regular
  - german-captain regular
  - german-medic veteran
  - german-artillery-observer regular
  - 2x heer-grenadier-squad regular 6
  total: 410
major-with-stg-3:
  text: |
    Leutnant [pistol, regular]
    Major [StG 44, veteran] + 1 man [submachine gun]
    Heer Veteran Grenadier Squad [6 men]
    Heer Grenadier Squad [9 men, LMG]
  side: german
  units:
  - german-second-lieutenant regular
  - german-major veteran 2
  - heer-veteran-grenadier-squad veteran 6
  - heer-grenadier-squad regular 9 lmg
  total: 416

thompson-and-two-rifles-3:
  text: |
    Free French
    1st Lieutenant (Thompson SMG) + 2 men with rifles
    Rifle Squad, 10 men
    Rifle Squad, 10 men
  side: french
  units:
  - french-first-lieutenant regular 3
  - 2x free-french-rifle-squad regular 10
  total: 295
  legal: true
sten-and-liaison-3:
  text: |
    FFI Second Lieutenant, regular, Sten gun
    Liaison Officer, regular, pistol
    FFI Squad, regular, 8 men
    FFI Squad, regular, 8 men, 2 SMGs
  side: french
  units:
  - ffi-second-lieutenant regular
  - ffi-liaison-officer regular
  - ffi-squad regular 8
  - ffi-squad regular 8 smg=2
  total: 291
  legal: true
us-carbine-and-colt-3:
  asked: french
  text: |
    US platoon
    Second Lieutenant - M1 carbine - 50
    Captain - Colt .45 pistol - 110
    Air Forward Observer - SMG - 75
    Rifle Squad - 9 men - 90
    Rifle Squad - 9 men - 90
  side: french
  units:
  - french-second-lieutenant regular
  - french-captain regular
  - french-air-observer regular
  - free-french-rifle-squad regular 9
  - free-french-rifle-squad regular 9
  total: 415
all-with-smgs-3:
  text: |
    FFI
    First Lieutenant + 2 men, all with SMGs (veteran)
    Inexperienced FFI Squad, 10 men
    FFI Squad, regular, 7 men
  side: french
  units:
  - ffi-first-lieutenant veteran 3
  - ffi-inexperienced-squad inexperienced 10
  - ffi-squad regular 7
  total: 256
  legal: true
