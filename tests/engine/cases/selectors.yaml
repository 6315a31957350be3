# What each selector holds, in free play.

# Sicherung Zug

a Sicherung Zug with every slot full:
  expect: {codes: []}
  setting: outskirts
  platoons:
    - sicherung-zug:
        - german-first-lieutenant
        - german-major
        - german-medic
        - german-air-observer
        - 2x kradschuetzen-squad
        - 2x milice-squad
        - german-mmg-team
        - german-medium-mortar
        - panzerschreck-team
        - pak-40
        - sdkfz-222

an empty Sicherung Zug:
  expect: {codes: [slot-min]}
  platoons:
    - sicherung-zug: []

two lieutenants:
  expect: {codes: [slot-max]}
  platoons:
    - sicherung-zug: [*sicherung, german-first-lieutenant]

a captain is no lieutenant:
  expect: {codes: [slot-min]}
  platoons:
    - sicherung-zug: [german-captain, 2x heer-infantry-squad]

four squads, three of them Milice:
  expect: {codes: [slot-min]}
  platoons:
    - sicherung-zug: [german-second-lieutenant, heer-infantry-squad, 3x milice-squad]

five squads, four of them Milice:
  expect: {codes: [slot-max, slot-min]}
  platoons:
    - sicherung-zug: [german-second-lieutenant, heer-infantry-squad, 4x milice-squad]

two medics:
  expect: {codes: [slot-max]}
  platoons:
    - sicherung-zug: [*sicherung, 2x german-medic]

two MMG teams:
  expect: {codes: [slot-max]}
  platoons:
    - sicherung-zug: [*sicherung, 2x german-mmg-team]

two Panzerschrecks:
  expect: {codes: [slot-max]}
  platoons:
    - sicherung-zug: [*sicherung, 2x panzerschreck-team]

two guns:
  expect: {codes: [slot-max]}
  platoons:
    - sicherung-zug: [*sicherung, pak-36, german-light-howitzer]

an armoured car and a tank share one slot:
  expect: {codes: [slot-max]}
  platoons:
    - sicherung-zug: [*sicherung, sdkfz-222, panzer-ii]

two observers on the outskirts:
  expect: {codes: [slot-max]}
  setting: outskirts
  platoons:
    - sicherung-zug: [*sicherung, german-air-observer, german-artillery-observer]

two observers in Paris fill no slot:
  expect: {codes: [support-not-allowed]}
  platoons:
    - sicherung-zug: [*sicherung, german-air-observer, german-artillery-observer]

after the liberation is not inside Paris:
  expect: {codes: []}
  setting: after-liberation
  platoons:
    - sicherung-zug: [*sicherung, german-air-observer]

a squad that the selector lacks fills no slot:
  expect: {codes: [slot-min, unit-not-allowed]}
  platoons:
    - sicherung-zug: [german-second-lieutenant, heer-infantry-squad, heer-grenadier-squad]

a French lieutenant leads no German platoon:
  expect: {codes: [slot-min, unit-not-allowed]}
  platoons:
    - sicherung-zug: [french-second-lieutenant, 2x heer-infantry-squad]

a veteran lieutenant still fills his slot:
  expect: {codes: [quality-not-allowed]}
  platoons:
    - sicherung-zug: [german-second-lieutenant veteran, 2x heer-infantry-squad]

a veteran medic:
  expect: {codes: [quality-not-allowed]}
  platoons:
    - sicherung-zug: [*sicherung, german-medic veteran]

a veteran truck:
  expect: {codes: [quality-not-allowed]}
  platoons:
    - sicherung-zug: [*sicherung, german-truck veteran]

an inexperienced Heer squad has no price:
  expect: {codes: [quality-not-allowed]}
  platoons:
    - sicherung-zug: [*sicherung, heer-infantry-squad inexperienced]

inexperienced support:
  expect: {codes: []}
  platoons:
    - sicherung-zug: [*sicherung, german-mmg-team inexperienced, panzer-35s inexperienced]

a Red Cross medic outside his scenario:
  expect: {codes: [unit-not-allowed]}
  platoons:
    - sicherung-zug: [*sicherung, red-cross-medic]

# Panzer Kompanie Paris

five vehicles of mixed quality:
  expect: {codes: []}
  platoons:
    - panzer-kompanie-paris:
        - panther
        - char-b1 inexperienced
        - panhard-178
        - sdkfz-10-4 inexperienced
        - renault-r40

a veteran panzer:
  expect: {codes: [quality-not-allowed]}
  platoons:
    - panzer-kompanie-paris: [*panzers, panther veteran]

the Sicherung's Panzer III is not the Kompanie's:
  expect: {codes: [slot-min, unit-not-allowed]}
  platoons:
    - panzer-kompanie-paris: [2x panzer-ii, panzer-iii-c-d]

no officer among the panzers:
  expect: {codes: [unit-not-allowed]}
  platoons:
    - panzer-kompanie-paris: [*panzers, german-second-lieutenant]

no truck among the panzers:
  expect: {codes: [unit-not-allowed]}
  platoons:
    - panzer-kompanie-paris: [*panzers, german-truck]

# Luftwaffe Flak Zug

a full Flak Zug, with veterans:
  expect: {codes: []}
  platoons:
    - luftwaffe-flak-zug:
        - german-first-lieutenant veteran
        - 4x luftwaffe-field-squad
        - flak-38
        - flakvierling-38 veteran
        - flak-36-37mm
        - flak-36-88mm

one Flak gun:
  expect: {codes: [slot-min]}
  platoons:
    - luftwaffe-flak-zug: [german-second-lieutenant, 2x luftwaffe-field-squad, flak-38]

one Luftwaffe squad:
  expect: {codes: [slot-min]}
  platoons:
    - luftwaffe-flak-zug: [german-second-lieutenant, luftwaffe-field-squad, 2x flak-38]

five Luftwaffe squads:
  expect: {codes: [slot-max]}
  platoons:
    - luftwaffe-flak-zug: [*flak, 3x luftwaffe-field-squad]

a Flak Zug with no lieutenant:
  expect: {codes: [slot-min]}
  platoons:
    - luftwaffe-flak-zug: [2x luftwaffe-field-squad, 2x flak-38]

a regular Luftwaffe squad:
  expect: {codes: [quality-not-allowed]}
  platoons:
    - luftwaffe-flak-zug: [*flak, luftwaffe-field-squad regular]

a medic in a Flak Zug:
  expect: {codes: [unit-not-allowed]}
  platoons:
    - luftwaffe-flak-zug: [*flak, german-medic]

# Free French infantry

an infantry platoon with every slot full:
  expect: {codes: []}
  side: french
  points: 3000
  platoons:
    - free-french-infantry:
        - french-first-lieutenant
        - french-major
        - french-medic
        - french-artillery-observer
        - 4x free-french-rifle-squad
        - 2x m1919-mmg-team
        - french-light-mortar
        - french-flamethrower-team
        - 2x bazooka-team
        - french-sniper-team
        - at-gun-57mm
        - m8-greyhound
        - m36

one rifle squad:
  expect: {codes: [slot-min]}
  side: french
  platoons:
    - free-french-infantry: [french-second-lieutenant, free-french-rifle-squad]

five rifle squads:
  expect: {codes: [slot-max]}
  side: french
  platoons:
    - free-french-infantry: [*infantry, 3x free-french-rifle-squad]

three bazookas:
  expect: {codes: [slot-max]}
  side: french
  platoons:
    - free-french-infantry: [*infantry, 3x bazooka-team]

two Free French armoured cars:
  expect: {codes: [slot-max]}
  side: french
  platoons:
    - free-french-infantry: [*infantry, m8-greyhound, m20-scout-car]

a tank and a tank destroyer share one slot:
  expect: {codes: [slot-max]}
  side: french
  platoons:
    - free-french-infantry: [*infantry, sherman-75, m10]

an inexperienced officer, a veteran medic and a veteran observer:
  expect: {codes: []}
  side: french
  platoons:
    - free-french-infantry:
        - french-second-lieutenant inexperienced
        - 2x free-french-rifle-squad
        - french-medic veteran
        - french-air-observer veteran

an inexperienced medic has no price:
  expect: {codes: [quality-not-allowed]}
  side: french
  platoons:
    - free-french-infantry: [*infantry, french-medic inexperienced]

an inexperienced rifle squad:
  expect: {codes: [quality-not-allowed]}
  side: french
  platoons:
    - free-french-infantry: [*infantry, free-french-rifle-squad inexperienced]

an inexperienced jeep:
  expect: {codes: [quality-not-allowed]}
  side: french
  platoons:
    - free-french-infantry: [*infantry, jeep inexperienced]

a veteran Sherman:
  expect: {codes: [quality-not-allowed]}
  side: french
  platoons:
    - free-french-infantry: [*infantry, sherman-75 veteran]

two veteran squads in each of two platoons:
  expect: {codes: []}
  side: french
  platoons:
    - free-french-infantry: [*infantry, 2x free-french-rifle-squad veteran]
    - free-french-infantry: [*infantry, 2x free-french-rifle-squad veteran]

a Sherman 105 on the outskirts:
  expect: {codes: [unit-not-allowed]}
  side: french
  setting: outskirts
  platoons:
    - free-french-infantry: [*infantry, sherman-105]

a Sherman 105 too early fills no slot:
  expect: {codes: [unit-not-allowed]}
  side: french
  platoons:
    - free-french-infantry: [*infantry, sherman-105, sherman-75]

# Free French armoured

three armoured cars and no one else:
  expect: {codes: []}
  side: french
  platoons:
    - free-french-armoured: [3x m8-greyhound]

five pieces of armour and their transport:
  expect: {codes: []}
  side: french
  platoons:
    - free-french-armoured: [*armoured-with-squad, m10, m20-scout-car]

six pieces of armour:
  expect: {codes: [slot-max]}
  side: french
  platoons:
    - free-french-armoured: [*armoured, 3x m20-scout-car]

a half-track is not the third piece of armour:
  expect: {codes: [slot-min]}
  side: french
  platoons:
    - free-french-armoured: [2x sherman-75, free-french-rifle-squad in=h, m3-half-track id=h]

a Sherman 105 is not the third piece of armour:
  expect: {codes: [slot-min, unit-not-allowed]}
  side: french
  platoons:
    - free-french-armoured: [2x sherman-75, sherman-105]

a Sherman 105 in an armoured platoon, afterwards:
  expect: {codes: []}
  side: french
  setting: after-liberation
  platoons:
    - free-french-armoured: [2x sherman-75, sherman-105]

the other slots keep their maximum:
  expect: {codes: [slot-max]}
  side: french
  platoons:
    - free-french-armoured: [*armoured, 2x french-second-lieutenant in=j, jeep id=j]

an armoured platoon's tanks are regular:
  expect: {codes: [quality-not-allowed]}
  side: french
  platoons:
    - free-french-armoured: [*armoured, m10 inexperienced]

an armoured platoon has two veteran squads at most:
  expect: {codes: [quality-not-allowed]}
  side: french
  platoons:
    - free-french-armoured: [*armoured, 3x free-french-rifle-squad veteran in=t, truck-2-5-ton id=t]

an armoured platoon's officer on foot:
  expect: {codes: [must-be-mounted]}
  side: french
  platoons:
    - free-french-armoured: [*armoured, french-captain veteran]

an armoured platoon's gun with no tow:
  expect: {codes: [must-be-mounted]}
  side: french
  platoons:
    - free-french-armoured: [*armoured, at-gun-37mm]

an armoured platoon's gun on tow:
  expect: {codes: []}
  side: french
  platoons:
    - free-french-armoured: [*armoured, at-gun-37mm in=j, jeep id=j]

# The army books

six FFI squads:
  expect: {codes: []}
  side: french
  platoons:
    - liberation-1942-45:
        - *ffi
        - ffi-guerrilla-squad
        - 2x paris-police-squad
        - ffi-inexperienced-squad

seven FFI squads:
  expect: {codes: [slot-max]}
  side: french
  platoons:
    - liberation-1942-45: [*ffi, 5x ffi-squad]

police and guerrillas are not core squads:
  expect: {codes: [slot-min]}
  side: french
  platoons:
    - liberation-1942-45:
        - ffi-second-lieutenant
        - ffi-squad
        - paris-police-squad
        - ffi-guerrilla-squad

two guerrilla squads:
  expect: {codes: [slot-max]}
  side: french
  platoons:
    - liberation-1942-45: [*ffi, 2x ffi-guerrilla-squad]

a liaison officer in free play:
  expect: {codes: []}
  side: french
  platoons:
    - liberation-1942-45: [*ffi, ffi-liaison-officer]

a regular captured tank:
  expect: {codes: [quality-not-allowed]}
  side: french
  platoons:
    - liberation-1942-45: [*ffi, ffi-captured-somua regular]

an anti-partisan patrol has two MMG teams, a car and a tank:
  expect: {codes: []}
  platoons:
    - anti-partisan-1943-44: [*patrol, 2x german-mmg-team, sdkfz-222, stug-iii-a-e]

an anti-partisan patrol has no Panther of its own:
  expect: {codes: [unit-not-allowed]}
  platoons:
    - anti-partisan-1943-44: [*patrol, panther]

Osttruppen are not core squads:
  expect: {codes: [slot-min]}
  platoons:
    - normandy-1944: [german-second-lieutenant, heer-grenadier-squad, 2x osttruppen-squad]

a Panzerschreck and a Goliath:
  expect: {codes: []}
  platoons:
    - normandy-1944: [*normandy, panzerschreck-team, goliath-team]

two Panzerschrecks in Normandy:
  expect: {codes: [slot-max]}
  platoons:
    - normandy-1944: [*normandy, 2x panzerschreck-team]

three anti-tank teams:
  expect: {codes: [slot-max]}
  platoons:
    - normandy-1944: [*normandy, panzerschreck-team, goliath-team, german-at-rifle-team]

two Sturmpioniere squads:
  expect: {codes: [slot-max]}
  platoons:
    - normandy-1944: [*normandy, 2x sturmpioniere-squad]

two of a transport that is limited to one:
  expect: {codes: [slot-max]}
  platoons:
    - normandy-1944: [*normandy, 2x sdkfz-251-10]

# Free play

every German selector together:
  expect: {codes: []}
  platoons:
    - sicherung-zug: [*sicherung]
    - panzer-kompanie-paris: [*panzers]
    - luftwaffe-flak-zug: [*flak]
    - anti-partisan-1943-44: [*patrol]
    - normandy-1944: [*normandy]

every French selector together:
  expect: {codes: []}
  side: french
  platoons:
    - free-french-infantry: [*infantry]
    - free-french-armoured: [*armoured]
    - liberation-1942-45: [*ffi]

the Prefecture column outside its scenario:
  expect: {codes: [platoon-not-allowed]}
  platoons:
    - sicherung-zug: [*sicherung]
    - prefecture-column: [panther]

a German platoon in a French force:
  expect: {codes: [platoon-not-allowed]}
  side: french
  platoons:
    - liberation-1942-45: [*ffi]
    - panzer-kompanie-paris: [*panzers]

the French dig in too:
  expect: {codes: [], points: 300}
  side: french
  emplacements: {trench: 2, redoubt: 3, tight-wire: 1}
  platoons:
    - liberation-1942-45: [*ffi]
