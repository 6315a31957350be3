truck-after-squad:
  text: |
    2nd Lieutenant - 50
    Heer Grenadier squad, 10 men - 100
    Truck - 39
    Sturmpioniere, veteran, 6 men - 78
    Flamethrower team - 50
    Kubelwagen - 21
    MMG - 50
    Total: 388
  side: german
  units:
    - german-second-lieutenant regular
    - heer-grenadier-squad regular 10
    - german-truck regular
    - sturmpioniere-squad veteran 6
    - german-flamethrower-team regular
    - german-car regular
    - german-mmg-team regular
  total: 388

bare-names-after-details:
  text: |
    Free French 1st Lt
    Rifle squad
      10 men
      NCO with SMG
    Sniper
    Dodge truck
    MMG team
    Medium mortar
      spotter
    Flamethrower
  side: french
  units:
    - french-first-lieutenant regular
    - free-french-rifle-squad regular 10 nco-smg
    - french-sniper-team regular
    - dodge-truck regular
    - m1919-mmg-team regular
    - french-medium-mortar regular spotter
    - french-flamethrower-team regular
  total: 419

all-bullets-one-level:
  text: |
    FFI platoon
    - Second Lieutenant (50)
    - Civilian car (23)
    - FFI squad, 10 men, LMG (120)
    - PIAT (40)
    - Truck (39)
    - Machine gun team (50)
    - Light mortar (35)
    Total (357)
  side: french
  units:
    - ffi-second-lieutenant regular
    - civilian-car regular
    - ffi-squad regular 10 lmg
    - ffi-piat-team regular
    - ffi-truck regular
    - ffi-mmg-team regular
    - ffi-light-mortar regular
  total: 357

blank-line-groups:
  text: |
    2nd lt
    staff car

    heer squad, 7 men
    sniper

    heer squad, 10 men, lmg
    sdkfz 250/1
    mmg team
  side: german
  units:
    - german-second-lieutenant regular
    - german-car regular
    - heer-infantry-squad regular 7
    - german-sniper-team regular
    - heer-infantry-squad regular 10 lmg
    - sdkfz-250-1 regular
    - german-mmg-team regular
  total: 436

thirty-cal-after-half-track:
  text: |
    Second Lieutenant 50pts
    Medic 23pts
    Free French rifle squad, 9 men 90pts
    Bazooka 60pts
    M3 half-track 99pts
    .30 cal MMG 50pts
    Jeep 21pts
    Total 393pts
  side: french
  units:
    - french-second-lieutenant regular
    - french-medic regular
    - free-french-rifle-squad regular 9
    - bazooka-team regular
    - m3-half-track regular
    - m1919-mmg-team regular
    - jeep regular
  total: 393

schreck-under-grenadiers:
  text: |
    Leutnant
    Medic
    Grenadier squad, 8 men
    Panzerschreck
    Hanomag
    MG42 team
    Light mortar
  side: german
  units:
    - german-second-lieutenant regular
    - german-medic regular
    - heer-grenadier-squad regular 8
    - panzerschreck-team regular
    - sdkfz-251-1 regular
    - german-mmg-team regular
    - german-light-mortar regular
  total: 407

tow-after-gun:
  text: |
    Oberleutnant: 75
    Schwimmwagen: 26
    Heer squad: 103
    - 8 men
    - NCO with SMG
    - LMG
    Anti-tank rifle: 30
    PaK 40: 110
    Maultier: 44
    MMG team (vet): 65
    Total: 453
  side: german
  units:
    - german-first-lieutenant regular
    - schwimmwagen regular
    - heer-infantry-squad regular 8 nco-smg lmg
    - german-at-rifle-team regular
    - pak-40 regular
    - maultier regular
    - german-mmg-team veteran
  total: 453

jeep-between-teams:
  text: |
    2e DB
    Sous-lieutenant + 1 man
    Jeep with MMG
    Bazooka team
    Rifle squad, 8 men, veteran
    Half-track
    Sherman
    Browning MMG team
  side: french
  units:
    - french-second-lieutenant regular 2
    - jeep regular pintle-mmg
    - bazooka-team regular
    - free-french-rifle-squad veteran 8
    - m3-half-track regular
    - sherman-75 regular
    - m1919-mmg-team regular
  total: 604

truck-then-mmg:
  text: |
    Leutnant
    Heer Infantry Squad
    Opel Blitz
    MMG team - 50pts
  side: german
  units:
    - german-second-lieutenant regular
    - heer-infantry-squad regular
    - german-truck regular
    - german-mmg-team regular
  total: 189

half-track-then-machine-gun:
  text: |
    First Lieutenant
    Free French rifle squad, 8 men
    M3 half-track
    Medium machine gun team (50 pts)
    Sniper team
  side: french
  units:
    - french-first-lieutenant regular
    - free-french-rifle-squad regular 8
    - m3-half-track regular
    - m1919-mmg-team regular
    - french-sniper-team regular
  total: 354

sherman-then-thirty-cal:
  text: |
    2nd Lt
    Rifle squad, 10 men
    Sherman
    .30 cal MMG team
    Dodge truck
    Light mortar - 40pts
  side: french
  units:
    - french-second-lieutenant regular
    - free-french-rifle-squad regular 10
    - sherman-75 regular
    - m1919-mmg-team regular
    - dodge-truck regular
    - french-light-mortar regular
  total: 466

kubel-then-veteran-mmg:
  text: |
    Oberleutnant
    Kübelwagen
    MG34 MMG team, veteran - 65
    Heer squad, 9 men
    Anti-tank rifle team
    Hanomag
    Medium mortar team - 50
  side: german
  units:
    - german-first-lieutenant regular
    - german-car regular
    - german-mmg-team veteran
    - heer-infantry-squad regular 9
    - german-at-rifle-team regular
    - sdkfz-251-1 regular
    - german-medium-mortar regular
  total: 420

pioneers-then-flamethrower:
  text: |
    Second Lieutenant
    Sturmpioniere squad, 7 men
    Flamethrower team - 50pts
    Heer Grenadier squad, 7 men
    MG42 team
  side: german
  units:
    - german-second-lieutenant regular
    - sturmpioniere-squad veteran 7
    - german-flamethrower-team regular
    - heer-grenadier-squad regular 7
    - german-mmg-team regular
  total: 311

ffi-truck-then-teams:
  text: |
    FFI Second Lieutenant
    FFI squad, 8 men
    Bazooka team
    Truck
    Machine gun team 50
  side: french
  units:
    - ffi-second-lieutenant regular
    - ffi-squad regular 8
    - ffi-bazooka-team regular
    - ffi-truck regular
    - ffi-mmg-team regular
  total: 279

armed-jeep-then-team:
  text: |
    Sous-lieutenant
    Medic
    Free French rifle squad
    Jeep with pintle MMG
    M1919 MMG team 50pts
    GMC truck
  side: french
  units:
    - french-second-lieutenant regular
    - french-medic regular
    - free-french-rifle-squad regular
    - jeep regular pintle-mmg
    - m1919-mmg-team regular
    - truck-2-5-ton regular
  total: 270

howitzer-then-observer:
  text: |
    Leutnant
    Heer Grenadier squad, 8 men
    Panzerschreck team - 80pts
    Medium howitzer
    Artillery observer - 100pts
    Maultier
    Flak 38 - 50pts
  side: german
  units:
    - german-second-lieutenant regular
    - heer-grenadier-squad regular 8
    - panzerschreck-team regular
    - german-medium-howitzer regular
    - german-artillery-observer regular
    - maultier regular
    - flak-38 regular
  total: 479

truck-then-mmg-3:
  text: |
    Leutnant
    Heer Infantry Squad, 8 men
    Truck
    MMG team - 50pts
    Kübelwagen
    MG42 MMG team (veteran)
  side: german
  units:
  - german-second-lieutenant regular
  - heer-infantry-squad regular 8
  - german-truck regular
  - german-mmg-team regular
  - german-car regular
  - german-mmg-team veteran
  total: 305
ffi-truck-then-team-3:
  text: |
    FFI Second Lieutenant (regular)
    FFI Squad (regular), 9 men
    Anti-tank rifle team (regular)
    Truck (regular)
    Medium machine gun team (regular) 50
    Sniper (regular)
  side: french
  units:
  - ffi-second-lieutenant regular
  - ffi-squad regular 9
  - ffi-at-rifle-team regular
  - ffi-truck regular
  - ffi-mmg-team regular
  - ffi-sniper-team regular
  total: 309
mortar-then-observer-3:
  text: |
    - Oberleutnant
    - Heer Grenadier Squad, 7 men
    - Medium Mortar
    - Artillery observer
    - Hanomag
    - MMG Team, 50 pts
    - PaK 36
  side: german
  units:
  - german-first-lieutenant regular
  - heer-grenadier-squad regular 7
  - german-medium-mortar regular
  - german-artillery-observer regular
  - sdkfz-251-1 regular
  - german-mmg-team regular
  - pak-36 regular
  total: 484
dodge-then-two-teams-3:
  asked: french
  text: |
    US list
    Captain - 110pts
    Rifle squad, 12 men
    Flamethrower team - 50pts
    Dodge truck
    2x M1919 MMG teams - 100pts
    M8 Greyhound
    37mm anti-tank gun - 50pts
  side: french
  units:
  - french-captain regular
  - free-french-rifle-squad regular 12
  - french-flamethrower-team regular
  - dodge-truck regular
  - 2x m1919-mmg-team regular
  - m8-greyhound regular
  - at-gun-37mm regular
  total: 571

pioneers-then-flamethrower-3:
  text: |
    2nd Lt
    Sturmpioniere Squad, 6 men
    Flamethrower team
    Heer Grenadier Squad, 8 men
    Panzerschreck
  side: german
  units:
  - german-second-lieutenant regular
  - sturmpioniere-squad veteran 6
  - german-flamethrower-team regular
  - heer-grenadier-squad regular 8
  - panzerschreck-team regular
  total: 338
half-track-then-mmg-3:
  text: |
    2e DB
    First Lieutenant
    Medic
    Rifle Squad, 10 men
    M3 Half-track
    M1919 MMG
    Bazooka
  side: french
  units:
  - french-first-lieutenant regular
  - french-medic regular
  - free-french-rifle-squad regular 10
  - m3-half-track regular
  - m1919-mmg-team regular
  - bazooka-team regular
  total: 407
armed-jeep-then-team-3:
  text: |
    Free French 2nd Lt
    Rifle Squad
      8 men
      LMG
    Light mortar
    Jeep
      pintle MMG
    Hotchkiss MMG team
    Sherman 75mm
    .30 cal MMG team (veteran) - 65pts
  side: french
  units:
  - french-second-lieutenant regular
  - free-french-rifle-squad regular 8 lmg
  - french-light-mortar regular
  - jeep regular pintle-mmg
  - hotchkiss-mmg-team regular
  - sherman-75 regular
  - m1919-mmg-team veteran
  total: 536
bikes-then-sidecar-3:
  text: |
    Second Lieutenant
    Kradschützen Squad, 6 men
    Motorcycle with MMG sidecar
    SdKfz 10
    Flak 38
    Panther
    MMG team 50
  side: german
  units:
  - german-second-lieutenant regular
  - kradschuetzen-squad regular 6
  - motorcycle-mmg-sidecar regular
  - sdkfz-10 regular
  - flak-38 regular
  - panther regular
  - german-mmg-team regular
  total: 637
