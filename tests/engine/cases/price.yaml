# What a force costs and may spend, its order dice and its attrition.

extra men cost their quality's price:
  expect: {codes: [], points: 262}
  side: french
  platoons:
    - free-french-infantry:
        - french-second-lieutenant veteran men=2
        - free-french-rifle-squad men=8
        - free-french-rifle-squad veteran men=8

a per-man option counts every man:
  expect: {codes: [], points: 184}
  platoons:
    - sicherung-zug:
        - german-second-lieutenant
        - heer-infantry-squad
        - heer-infantry-squad men=7 anti-tank-grenades

a counted option costs its price each time:
  expect: {codes: [], points: 159}
  side: french
  platoons:
    - liberation-1942-45: [ffi-second-lieutenant, ffi-squad, ffi-squad smg=3]

a quality without a price is priced as the default:
  expect: {codes: [quality-not-allowed], points: 185, attrition: 7}
  platoons:
    - sicherung-zug: [*sicherung, milice-squad regular]

an option not on offer costs nothing:
  expect: {codes: [option-not-allowed], points: 200}
  platoons:
    - sicherung-zug: [*sicherung, heer-infantry-squad fanatics]

an option over its limit is paid for in full:
  expect: {codes: [option-limit], points: 250}
  platoons:
    - sicherung-zug:
        - german-second-lieutenant
        - heer-infantry-squad
        - heer-infantry-squad men=9 lmg=3

a per-man option taken twice is paid for once:
  expect: {codes: [option-limit], points: 205}
  platoons:
    - sicherung-zug: [*sicherung, heer-infantry-squad bicycles=2]

men over the range are paid for:
  expect: {codes: [men-out-of-range], points: 270}
  platoons:
    - sicherung-zug: [*sicherung, heer-infantry-squad men=12]

men under the range come off the price:
  expect: {codes: [men-out-of-range], points: 190}
  platoons:
    - sicherung-zug: [*sicherung, heer-infantry-squad men=4]

a unit that is not allowed still counts:
  expect: {codes: [unit-not-allowed], points: 505, order_dice: 4, attrition: 11}
  platoons:
    - sicherung-zug: [*sicherung, panther]

a platoon that is not allowed still counts:
  expect: {codes: [platoon-not-allowed], points: 300, order_dice: 6, attrition: 12}
  platoons:
    - sicherung-zug: [*sicherung]
    - liberation-1942-45: [*ffi]

an emplacement that is not allowed is paid for, and is no die:
  expect: {codes: [emplacement-not-allowed], points: 175, order_dice: 3}
  scenario: through-the-barricades
  side: french
  emplacements: {barricade: 1}
  platoons:
    - liberation-1942-45: [*ffi]

a count of 0 is no option and no emplacement:
  expect: {codes: [], points: 150}
  scenario: through-the-barricades
  side: french
  emplacements: {barricade: 0}
  platoons:
    - liberation-1942-45: [ffi-second-lieutenant, ffi-squad, ffi-squad fanatics=0]

# The allowance

spending the allowance exactly:
  expect: {codes: [], allowance: 150}
  points: 150
  platoons:
    - sicherung-zug: [*sicherung]

one point over:
  expect: {codes: [over-points], allowance: 149}
  points: 149
  platoons:
    - sicherung-zug: [*sicherung]

no points at all:
  expect: {codes: [over-points], allowance: 0}
  points: 0
  attacker: true
  platoons:
    - sicherung-zug: [*sicherung]

the bonus rounds down:
  expect: {codes: [], allowance: 1293}
  points: 995
  attacker: true
  platoons:
    - sicherung-zug: [*sicherung]

the French may attack in free play:
  expect: {codes: [], allowance: 1300}
  side: french
  points: 1000
  attacker: true
  platoons:
    - liberation-1942-45: [*ffi]

two platoons share one allowance:
  expect: {codes: [over-points], allowance: 299}
  points: 299
  platoons:
    - sicherung-zug: [*sicherung]
    - sicherung-zug: [*sicherung]

# Granted options

wire cutters for a German squad:
  expect: {codes: [], points: 210}
  platoons:
    - sicherung-zug: [*sicherung, heer-infantry-squad wire-cutters]

wire cutters for the Free French in a scenario:
  expect: {codes: [], points: 754}
  scenario: hotel-meurice
  side: french
  platoons:
    - free-french-armoured:
        - *armoured
        - free-french-rifle-squad wire-cutters in=h
        - m3-half-track id=h

two sets of wire cutters:
  expect: {codes: [option-limit]}
  platoons:
    - sicherung-zug: [*sicherung, heer-infantry-squad wire-cutters=2]

wire cutters for a team:
  expect: {codes: [option-not-allowed]}
  platoons:
    - sicherung-zug: [*sicherung, german-mmg-team wire-cutters]

Molotovs for the police and the guerrillas:
  expect: {codes: [], points: 290}
  side: french
  platoons:
    - liberation-1942-45: [*ffi, paris-police-squad molotov, ffi-guerrilla-squad molotov]

two lots of Molotovs:
  expect: {codes: [option-limit]}
  side: french
  platoons:
    - liberation-1942-45: [*ffi, ffi-squad molotov=2]

Molotovs for an FFI officer:
  expect: {codes: [option-not-allowed]}
  side: french
  platoons:
    - liberation-1942-45: [ffi-second-lieutenant molotov, 2x ffi-squad]

Molotovs for the Free French:
  expect: {codes: [option-not-allowed]}
  side: french
  platoons:
    - free-french-infantry: [*infantry, free-french-rifle-squad molotov]

a panzerfaust for Kradschützen:
  expect: {codes: [], points: 215}
  platoons:
    - sicherung-zug: [*sicherung, kradschuetzen-squad panzerfaust]

a panzerfaust for a Sicherung team:
  expect: {codes: [option-not-allowed]}
  platoons:
    - sicherung-zug: [*sicherung, german-mmg-team panzerfaust]

a Luftwaffe squad has its own two panzerfausts and no third:
  expect: {codes: [option-limit]}
  platoons:
    - luftwaffe-flak-zug: [*flak, luftwaffe-field-squad panzerfaust=3]

the Sicherung's panzerfaust is not for other platoons:
  expect: {codes: [option-not-allowed]}
  platoons:
    - anti-partisan-1943-44: [*patrol, waffen-ss-squad-early panzerfaust]

a command tank:
  expect: {codes: [], points: 445}
  platoons:
    - panzer-kompanie-paris: [*panzers, panzer-ii command-vehicle]

a command armoured car, and a command self-propelled gun in another platoon:
  expect: {codes: []}
  platoons:
    - panzer-kompanie-paris: [*panzers, panhard-178 command-vehicle]
    - panzer-kompanie-paris: [*panzers, sdkfz-10-4 command-vehicle]

two command vehicles:
  expect: {codes: [option-limit]}
  platoons:
    - panzer-kompanie-paris: [panzer-ii, 2x panzer-ii command-vehicle]

one tank twice a command vehicle:
  expect: {codes: [option-limit]}
  platoons:
    - panzer-kompanie-paris: [*panzers, panzer-ii command-vehicle=2]

a Free French command tank destroyer:
  expect: {codes: [], points: 790}
  side: french
  platoons:
    - free-french-armoured: [*armoured, m10 command-vehicle]

two Free French command vehicles:
  expect: {codes: [option-limit]}
  side: french
  platoons:
    - free-french-armoured: [*armoured, m10 command-vehicle, m8-greyhound command-vehicle]

a transport is no command vehicle:
  expect: {codes: [option-not-allowed]}
  side: french
  platoons:
    - free-french-armoured:
        - *armoured
        - free-french-rifle-squad in=h
        - m3-half-track id=h command-vehicle

no command vehicle in a Sicherung Zug:
  expect: {codes: [option-not-allowed]}
  platoons:
    - sicherung-zug: [*sicherung, panzer-ii command-vehicle]

no command vehicle in a Free French infantry platoon:
  expect: {codes: [option-not-allowed]}
  side: french
  platoons:
    - free-french-infantry: [*infantry, sherman-75 command-vehicle]

# Men and options

a vehicle with men:
  expect: {codes: [men-out-of-range], points: 255}
  platoons:
    - sicherung-zug: [*sicherung, panzer-ii men=3]

a vehicle with 0 men:
  expect: {codes: []}
  platoons:
    - sicherung-zug: [*sicherung, panzer-ii men=0]

a squad of no men:
  expect: {codes: [men-out-of-range]}
  platoons:
    - sicherung-zug: [*sicherung, heer-infantry-squad men=0]

a team with an extra man:
  expect: {codes: [men-out-of-range], points: 200}
  platoons:
    - sicherung-zug: [*sicherung, german-mmg-team men=4]

an officer and two more men:
  expect: {codes: [], points: 280}
  platoons:
    - sicherung-zug: [*sicherung, german-captain men=3]

an officer and three more men:
  expect: {codes: [men-out-of-range]}
  platoons:
    - sicherung-zug: [*sicherung, german-captain men=4]

two options of one group:
  expect: {codes: [option-limit]}
  platoons:
    - normandy-1944: [*normandy, heer-grenadier-squad nco-smg nco-assault-rifle]

options of two groups:
  expect: {codes: []}
  platoons:
    - normandy-1944: [*normandy, heer-grenadier-squad nco-smg panzerfaust=4]

a loader with both weapons:
  expect: {codes: [option-limit]}
  side: french
  platoons:
    - free-french-infantry: [*infantry, free-french-rifle-squad lmg loader-smg loader-carbine]

every man but the leader has a weapon, and the leader his own:
  expect: {codes: []}
  side: french
  platoons:
    - liberation-1942-45: [*ffi, ffi-squad nco-smg smg=2 lmg]

a stray option and an excess on one squad:
  expect: {codes: [option-limit, option-not-allowed]}
  platoons:
    - sicherung-zug: [*sicherung, heer-infantry-squad molotov nco-smg=2]

# Attrition, over and above the 6 of an officer and two regular squads

a medic, a team and an inexperienced squad are 1 each:
  expect: {codes: [], attrition: 9}
  platoons:
    - sicherung-zug: [*sicherung, german-medic, german-mmg-team, milice-squad]

a veteran team is still 1:
  expect: {codes: [], attrition: 7}
  platoons:
    - normandy-1944: [*normandy, german-mmg-team veteran]

a veteran squad is 3, and an observer 2:
  expect: {codes: [], attrition: 11}
  setting: outskirts
  platoons:
    - normandy-1944: [*normandy, sturmpioniere-squad, german-artillery-observer]

a medium anti-tank gun is 1:
  expect: {codes: [], attrition: 7}
  platoons:
    - normandy-1944: [*normandy, pak-38]

a medium howitzer is 1:
  expect: {codes: [], attrition: 7}
  platoons:
    - normandy-1944: [*normandy, german-medium-howitzer]

a light anti-aircraft gun is 1:
  expect: {codes: [], attrition: 7}
  platoons:
    - normandy-1944: [*normandy, flakvierling-38]

a heavy anti-tank gun is 2:
  expect: {codes: [], attrition: 8}
  platoons:
    - normandy-1944: [*normandy, pak-40]

a heavy anti-aircraft gun is 2:
  expect: {codes: [], attrition: 8}
  platoons:
    - normandy-1944: [*normandy, flak-36-37mm]

a heavy howitzer is 2:
  expect: {codes: [], attrition: 8}
  platoons:
    - normandy-1944: [*normandy, german-heavy-howitzer]

a super-heavy anti-tank gun is 3:
  expect: {codes: [], attrition: 9}
  platoons:
    - normandy-1944: [*normandy, pak-43]

an armoured car of damage 6 is 1:
  expect: {codes: [], attrition: 7}
  platoons:
    - normandy-1944: [*normandy, motorcycle-mmg-sidecar]

an armoured car of damage 8 is 2:
  expect: {codes: [], attrition: 8}
  platoons:
    - normandy-1944: [*normandy, sdkfz-234-2]

a carrier of damage 7 is 2:
  expect: {codes: [], attrition: 8}
  platoons:
    - normandy-1944: [*normandy, sdkfz-251-1]

a self-propelled gun of damage 8 is 3:
  expect: {codes: [], attrition: 9}
  platoons:
    - normandy-1944: [*normandy, wespe]

a tank of damage 9 is 4:
  expect: {codes: [], attrition: 10}
  platoons:
    - normandy-1944: [*normandy, panzer-iv-g-h-j]

a Panther is 5:
  expect: {codes: [], attrition: 11}
  platoons:
    - normandy-1944: [*normandy, panther]

a tank of damage 10 is 5:
  expect: {codes: [], attrition: 11}
  platoons:
    - normandy-1944: [*normandy, tiger-i]

a tank of damage 11 is 5:
  expect: {codes: [], attrition: 11}
  platoons:
    - normandy-1944: [*normandy, tiger-ii]
