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
