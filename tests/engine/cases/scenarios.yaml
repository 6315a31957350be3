# What each scenario demands of each side.

# 1. The Police Prefecture

Prefecture, German, with no column and a given supply truck:
  expect: {codes: [], allowance: 2600, order_dice: 6, attrition: 8, points: 228}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted]

Prefecture, German, with only the column:
  expect: {codes: [platoon-count]}
  scenario: police-prefecture
  platoons:
    - prefecture-column: [panther]

Prefecture, German, two Sicherung platoons:
  expect: {codes: [platoon-count]}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted]
    - sicherung-zug:
        - german-second-lieutenant in=c
        - german-car id=c
        - 2x kradschuetzen-squad motorcycles

Prefecture, German, two columns:
  expect: {codes: [platoon-count]}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted]
    - prefecture-column: [panther]
    - prefecture-column: [panzer-35r]

Prefecture, German, an empty column:
  expect: {codes: [slot-min]}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted]
    - prefecture-column: []

Prefecture, German, a column of one R35:
  expect: {codes: []}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted]
    - prefecture-column: [panzer-35r inexperienced command-vehicle]

Prefecture, German, three R35s:
  expect: {codes: [slot-max]}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted]
    - prefecture-column: [3x panzer-35r]

Prefecture, German, two Panthers:
  expect: {codes: [slot-max]}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted]
    - prefecture-column: [2x panther]

Prefecture, German, a veteran in the column:
  expect: {codes: [quality-not-allowed]}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted]
    - prefecture-column: [panther veteran]

Prefecture, German, two command vehicles:
  expect: {codes: [option-limit]}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted]
    - prefecture-column: [2x panzer-35r command-vehicle]

Prefecture, German, a column with only a tank that it lacks:
  expect: {codes: [slot-min, unit-not-allowed]}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted]
    - prefecture-column: [panzer-ii]

Prefecture, German, buying the supply truck:
  expect: {codes: [unit-not-allowed]}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted]
    - prefecture-column: [panther, supply-truck]

Prefecture, German, a Panzer Kompanie:
  expect: {codes: [platoon-not-allowed]}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted]
    - panzer-kompanie-paris: [*panzers]

Prefecture, German, motorcycles are a mount:
  expect: {codes: []}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted, kradschuetzen-squad motorcycles]

Prefecture, German, bicycles are not:
  expect: {codes: [must-be-mounted]}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted, heer-infantry-squad bicycles]

Prefecture, German, Milice on foot:
  expect: {codes: [must-be-mounted]}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted, milice-squad]

Prefecture, German, a gun with no tow:
  expect: {codes: [must-be-mounted]}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted, pak-36]

Prefecture, German, a gun on tow and a mortar:
  expect: {codes: []}
  scenario: police-prefecture
  platoons:
    - sicherung-zug:
        - *sicherung-mounted
        - german-light-howitzer in=k
        - kettenkrad id=k
        - german-medium-mortar in=t2

Prefecture, German, a veteran:
  expect: {codes: [quality-not-allowed]}
  scenario: police-prefecture
  platoons:
    - sicherung-zug: [*sicherung-mounted, panzer-ii veteran]

Prefecture, German, the scenario sets the setting:
  expect: {codes: [support-not-allowed]}
  scenario: police-prefecture
  setting: outskirts
  platoons:
    - sicherung-zug: [*sicherung-mounted, german-air-observer in=t2]

Prefecture, German, the scenario sets the attacker:
  expect: {codes: [], allowance: 1300}
  scenario: police-prefecture
  attacker: false
  points: 1000
  platoons:
    - sicherung-zug: [*sicherung-mounted]

Prefecture, German, sandbags:
  expect: {codes: [emplacement-not-allowed]}
  scenario: police-prefecture
  emplacements: {sandbags: 1}
  platoons:
    - sicherung-zug: [*sicherung-mounted]

Prefecture, French, one platoon:
  expect: {codes: [platoon-count], allowance: 2000}
  scenario: police-prefecture
  side: french
  platoons:
    - liberation-1942-45: [*ffi, ffi-mmg-team]

Prefecture, French, three platoons:
  expect: {codes: [platoon-count]}
  scenario: police-prefecture
  side: french
  platoons:
    - liberation-1942-45: [*ffi, ffi-mmg-team]
    - liberation-1942-45: [*ffi, ffi-mmg-team]
    - liberation-1942-45: [*ffi, ffi-mmg-team]

Prefecture, French, both machine guns in one platoon:
  expect: {codes: [scenario-requires, slot-max]}
  scenario: police-prefecture
  side: french
  platoons:
    - liberation-1942-45: [*ffi, 2x ffi-mmg-team]
    - liberation-1942-45: [*ffi]

Prefecture, French, inexperienced squads and police:
  expect: {codes: []}
  scenario: police-prefecture
  side: french
  platoons:
    - liberation-1942-45: [*ffi, ffi-mmg-team, paris-police-squad]
    - liberation-1942-45:
        - ffi-second-lieutenant
        - 2x ffi-inexperienced-squad
        - ffi-mmg-team inexperienced

Prefecture, French, a liaison officer:
  expect: {codes: [support-not-allowed]}
  scenario: police-prefecture
  side: french
  platoons:
    - liberation-1942-45: [*ffi, ffi-mmg-team, ffi-liaison-officer]
    - liberation-1942-45: [*ffi, ffi-mmg-team]

Prefecture, French, sandbags:
  expect: {codes: [emplacement-not-allowed]}
  scenario: police-prefecture
  side: french
  emplacements: {sandbags: 1}
  platoons:
    - liberation-1942-45: [*ffi, ffi-mmg-team]
    - liberation-1942-45: [*ffi, ffi-mmg-team]

# 2. Through the Barricades

Through, German, a Grenadier squad:
  expect: {codes: [unit-not-allowed], allowance: 2600}
  scenario: through-the-barricades
  platoons:
    - anti-partisan-1943-44: [*ss-mounted, heer-grenadier-squad in=h2]

Through, German, Grenadiers fill no slot:
  expect: {codes: [slot-min, unit-not-allowed]}
  scenario: through-the-barricades
  platoons:
    - anti-partisan-1943-44:
        - german-second-lieutenant in=t
        - waffen-ss-squad-late in=t
        - heer-grenadier-squad in=t
        - german-truck id=t

Through, German, a team on foot:
  expect: {codes: [must-be-mounted]}
  scenario: through-the-barricades
  platoons:
    - anti-partisan-1943-44: [*ss-mounted, german-sniper-team]

Through, German, the Panther shares the tank slot:
  expect: {codes: [slot-max]}
  scenario: through-the-barricades
  platoons:
    - anti-partisan-1943-44: [*ss-mounted, panther, panzer-ii]

Through, German, the other tanks stay:
  expect: {codes: []}
  scenario: through-the-barricades
  platoons:
    - anti-partisan-1943-44: [*ss-mounted, stug-iii-a-e veteran, sdkfz-222]

Through, German, an observer:
  expect: {codes: [support-not-allowed]}
  scenario: through-the-barricades
  platoons:
    - anti-partisan-1943-44: [*ss-mounted, german-artillery-observer in=h2]

Through, German, a Sicherung Zug in place of the patrol:
  expect: {codes: [platoon-count, platoon-not-allowed]}
  scenario: through-the-barricades
  platoons:
    - sicherung-zug:
        - german-second-lieutenant in=c
        - german-car id=c
        - 2x kradschuetzen-squad motorcycles

Through, French, civilians are no dice:
  expect: {codes: [], allowance: 2000, order_dice: 3, attrition: 6}
  scenario: through-the-barricades
  side: french
  platoons:
    - liberation-1942-45: [*ffi]

Through, French, veteran guerrillas:
  expect: {codes: [quality-not-allowed]}
  scenario: through-the-barricades
  side: french
  platoons:
    - liberation-1942-45: [*ffi, ffi-guerrilla-squad]

Through, French, inexperienced police:
  expect: {codes: [quality-not-allowed]}
  scenario: through-the-barricades
  side: french
  platoons:
    - liberation-1942-45: [*ffi, paris-police-squad]

Through, French, only the squads must be regular:
  expect: {codes: []}
  scenario: through-the-barricades
  side: french
  platoons:
    - liberation-1942-45: [ffi-second-lieutenant veteran, 2x ffi-squad, ffi-mmg-team inexperienced]

Through, French, a liaison officer:
  expect: {codes: [support-not-allowed]}
  scenario: through-the-barricades
  side: french
  platoons:
    - liberation-1942-45: [*ffi, ffi-liaison-officer]

Through, French, two platoons:
  expect: {codes: [platoon-count]}
  scenario: through-the-barricades
  side: french
  platoons:
    - liberation-1942-45: [*ffi]
    - liberation-1942-45: [*ffi]

# 3. Around the Barricades

Around, German, a team in a truck and a Panther:
  expect: {codes: [], allowance: 2600}
  scenario: around-the-barricades
  platoons:
    - anti-partisan-1943-44: [*ss-mounted, german-mmg-team in=t, german-truck id=t, panther]

Around, German, a squad in the smaller half-track:
  expect: {codes: [must-be-mounted]}
  scenario: around-the-barricades
  platoons:
    - anti-partisan-1943-44: [*ss-mounted, waffen-ss-squad-late in=h, sdkfz-250-1 id=h]

Around, German, a squad on foot:
  expect: {codes: [must-be-mounted]}
  scenario: around-the-barricades
  platoons:
    - anti-partisan-1943-44: [*ss-mounted, waffen-ss-squad-late]

Around, German, a team on foot:
  expect: {codes: [must-be-mounted]}
  scenario: around-the-barricades
  platoons:
    - anti-partisan-1943-44: [*ss-mounted, german-mmg-team]

Around, German, a Grenadier squad:
  expect: {codes: [unit-not-allowed]}
  scenario: around-the-barricades
  platoons:
    - anti-partisan-1943-44: [*ss-mounted, heer-grenadier-squad in=h2]

Around, German, an observer:
  expect: {codes: [support-not-allowed]}
  scenario: around-the-barricades
  platoons:
    - anti-partisan-1943-44: [*ss-mounted, german-air-observer in=h2]

Around, French:
  expect: {codes: [], allowance: 2000, order_dice: 3}
  scenario: around-the-barricades
  side: french
  platoons:
    - liberation-1942-45: [*ffi]

Around, French, an inexperienced squad:
  expect: {codes: [quality-not-allowed]}
  scenario: around-the-barricades
  side: french
  platoons:
    - liberation-1942-45: [*ffi, ffi-inexperienced-squad]

Around, French, barricades:
  expect: {codes: [emplacement-not-allowed]}
  scenario: around-the-barricades
  side: french
  emplacements: {barricade: 2}
  platoons:
    - liberation-1942-45: [*ffi]

# 4. The Telephone Exchange

Exchange, German, no veterans and no emplacements:
  expect: {codes: [], allowance: 2000}
  scenario: telephone-exchange
  platoons:
    - sicherung-zug: [*sicherung-mounted, milice-squad]

Exchange, German, veterans and an armoured car:
  expect: {codes: []}
  scenario: telephone-exchange
  platoons:
    - sicherung-zug:
        - *sicherung-mounted
        - milice-squad
        - heer-infantry-squad veteran in=t2
        - sdkfz-231-8-rad veteran

Exchange, German, the guard may ride:
  expect: {codes: []}
  scenario: telephone-exchange
  platoons:
    - sicherung-zug: [*sicherung-mounted, milice-squad in=t2]

Exchange, German, a team on foot:
  expect: {codes: [must-be-mounted]}
  scenario: telephone-exchange
  platoons:
    - sicherung-zug: [*sicherung-mounted, milice-squad, german-mmg-team]

Exchange, German, a Panzer II:
  expect: {codes: [unit-not-allowed]}
  scenario: telephone-exchange
  platoons:
    - sicherung-zug: [*sicherung-mounted, milice-squad, panzer-ii]

Exchange, German, a barred tank fills no slot:
  expect: {codes: [unit-not-allowed]}
  scenario: telephone-exchange
  platoons:
    - sicherung-zug: [*sicherung-mounted, milice-squad, panzer-35h, panhard-178]

Exchange, German, an armoured car and the R35:
  expect: {codes: [slot-max]}
  scenario: telephone-exchange
  platoons:
    - sicherung-zug: [*sicherung-mounted, milice-squad, panzer-35r, sdkfz-250-10]

Exchange, German, an observer:
  expect: {codes: [support-not-allowed]}
  scenario: telephone-exchange
  platoons:
    - sicherung-zug: [*sicherung-mounted, milice-squad, german-artillery-observer in=t2]

Exchange, German, all that it may dig:
  expect: {codes: [], points: 523}
  scenario: telephone-exchange
  emplacements: {sandbags: 10, tight-wire: 5, redoubt: 2}
  platoons:
    - sicherung-zug: [*sicherung-mounted, milice-squad]

Exchange, German, loose wire:
  expect: {codes: [emplacement-not-allowed]}
  scenario: telephone-exchange
  emplacements: {loose-wire: 6}
  platoons:
    - sicherung-zug: [*sicherung-mounted, milice-squad]

Exchange, German, a trench and three redoubts:
  expect: {codes: [emplacement-limit, emplacement-not-allowed]}
  scenario: telephone-exchange
  emplacements: {trench: 1, redoubt: 3}
  platoons:
    - sicherung-zug: [*sicherung-mounted, milice-squad]

Exchange, French, squads of any quality:
  expect: {codes: [], allowance: 2600, order_dice: 5}
  scenario: telephone-exchange
  side: french
  platoons:
    - liberation-1942-45: [*ffi, ffi-inexperienced-squad, ffi-guerrilla-squad]

Exchange, French, sandbags:
  expect: {codes: [emplacement-not-allowed]}
  scenario: telephone-exchange
  side: french
  emplacements: {sandbags: 1}
  platoons:
    - liberation-1942-45: [*ffi]

Exchange, French, a liaison officer:
  expect: {codes: [support-not-allowed]}
  scenario: telephone-exchange
  side: french
  platoons:
    - liberation-1942-45: [*ffi, ffi-liaison-officer]

# 5. The Grand Palais

Palais, German, the spent Goliath is no die:
  expect: {codes: [], allowance: 2600, order_dice: 4, attrition: 9, points: 255}
  scenario: grand-palais
  platoons:
    - sicherung-zug: [*sicherung]
    - panzer-kompanie-paris: [panzer-ii]

Palais, German, no panzers:
  expect: {codes: [platoon-count]}
  scenario: grand-palais
  platoons:
    - sicherung-zug: [*sicherung]

Palais, German, an empty Panzer Zug:
  expect: {codes: [slot-min]}
  scenario: grand-palais
  platoons:
    - sicherung-zug: [*sicherung]
    - panzer-kompanie-paris: []

Palais, German, two Red Cross medics:
  expect: {codes: [slot-max]}
  scenario: grand-palais
  platoons:
    - sicherung-zug: [*sicherung, 2x red-cross-medic]
    - panzer-kompanie-paris: [panzer-ii]

Palais, German, the Red Cross medic among the panzers:
  expect: {codes: [unit-not-allowed]}
  scenario: grand-palais
  platoons:
    - sicherung-zug: [*sicherung]
    - panzer-kompanie-paris: [panzer-ii, red-cross-medic]

Palais, German, the Red Cross medic is a die and a foot unit:
  expect: {codes: [], order_dice: 9, attrition: 13}
  scenario: grand-palais
  platoons:
    - sicherung-zug:
        - german-second-lieutenant
        - 2x heer-infantry-squad in=b
        - red-cross-medic
        - bus id=b
        - 3x bus
    - panzer-kompanie-paris: [panzer-ii]

Palais, German, the limit of half holds:
  expect: {codes: [too-many-mounted]}
  scenario: grand-palais
  platoons:
    - sicherung-zug: [*sicherung-mounted]
    - panzer-kompanie-paris: [panzer-ii]

Palais, German, an observer:
  expect: {codes: [support-not-allowed]}
  scenario: grand-palais
  platoons:
    - sicherung-zug: [*sicherung, german-air-observer]
    - panzer-kompanie-paris: [panzer-ii]

Palais, French, the given police are a die and a point:
  expect: {codes: [], allowance: 2000, order_dice: 4, attrition: 7, points: 150}
  scenario: grand-palais
  side: french
  platoons:
    - liberation-1942-45: [*ffi]

Palais, French, the given police are outside the limits:
  expect: {codes: []}
  scenario: grand-palais
  side: french
  platoons:
    - liberation-1942-45: [*ffi, 4x paris-police-squad]

Palais, French, two Red Cross medics:
  expect: {codes: [slot-max]}
  scenario: grand-palais
  side: french
  platoons:
    - liberation-1942-45: [*ffi, 2x red-cross-medic]

Palais, French, a liaison officer:
  expect: {codes: [support-not-allowed]}
  scenario: grand-palais
  side: french
  platoons:
    - liberation-1942-45: [*ffi, ffi-liaison-officer]

# 6. The Gates of Paris

Gates, German, an inch of wire is dug in:
  expect: {codes: [], allowance: 2000}
  scenario: gates-of-paris
  attacker: true
  emplacements: {loose-wire: 1}
  platoons:
    - normandy-1944: [*normandy]
    - luftwaffe-flak-zug: [*flak]

Gates, German, every kind of emplacement:
  expect: {codes: []}
  scenario: gates-of-paris
  emplacements: {tight-wire: 1, barricade: 1, weapon-pit: 1, redoubt: 3, berm: 1, trench: 1, sandbags: 1}
  platoons:
    - normandy-1944: [*normandy]
    - luftwaffe-flak-zug: [*flak]

Gates, German, an emplacement counted 0:
  expect: {codes: [scenario-requires]}
  scenario: gates-of-paris
  emplacements: {trench: 0}
  platoons:
    - normandy-1944: [*normandy]
    - luftwaffe-flak-zug: [*flak]

Gates, German, no Flak Zug:
  expect: {codes: [platoon-count]}
  scenario: gates-of-paris
  emplacements: {trench: 1}
  platoons:
    - normandy-1944: [*normandy]

Gates, German, no Normandy platoon:
  expect: {codes: [platoon-count]}
  scenario: gates-of-paris
  emplacements: {trench: 1}
  platoons:
    - luftwaffe-flak-zug: [*flak]

Gates, German, Luftwaffe squads stay in their own Zug:
  expect: {codes: [unit-not-allowed]}
  scenario: gates-of-paris
  emplacements: {trench: 1}
  platoons:
    - normandy-1944: [*normandy, luftwaffe-field-squad]
    - luftwaffe-flak-zug: [*flak]

Gates, German, paratroops fill no slot:
  expect: {codes: [slot-min, unit-not-allowed]}
  scenario: gates-of-paris
  emplacements: {trench: 1}
  platoons:
    - normandy-1944: [german-second-lieutenant, heer-grenadier-squad, fallschirmjaeger-squad-late]
    - luftwaffe-flak-zug: [*flak]

Gates, German, an air observer:
  expect: {codes: [support-not-allowed]}
  scenario: gates-of-paris
  emplacements: {trench: 1}
  platoons:
    - normandy-1944: [*normandy, german-air-observer]
    - luftwaffe-flak-zug: [*flak]

Gates, German, a barred observer fills no slot:
  expect: {codes: [support-not-allowed]}
  scenario: gates-of-paris
  emplacements: {trench: 1}
  platoons:
    - normandy-1944: [*normandy, german-air-observer, german-artillery-observer]
    - luftwaffe-flak-zug: [*flak]

Gates, French, the squad in the second platoon:
  expect: {codes: [], allowance: 2000}
  scenario: gates-of-paris
  side: french
  platoons:
    - free-french-armoured: [*armoured]
    - free-french-armoured: [*armoured-with-squad]

Gates, French, an artillery observer:
  expect: {codes: [support-not-allowed]}
  scenario: gates-of-paris
  side: french
  platoons:
    - free-french-armoured: [*armoured]
    - free-french-armoured: [*armoured-with-squad, french-artillery-observer in=h]

Gates, French, a Sherman 105:
  expect: {codes: [unit-not-allowed]}
  scenario: gates-of-paris
  side: french
  setting: after-liberation
  platoons:
    - free-french-armoured: [*armoured, sherman-105]
    - free-french-armoured: [*armoured-with-squad]

Gates, French, three platoons:
  expect: {codes: [platoon-count]}
  scenario: gates-of-paris
  side: french
  platoons:
    - free-french-armoured: [*armoured]
    - free-french-armoured: [*armoured]
    - free-french-armoured: [*armoured-with-squad]

Gates, French, an infantry platoon as well:
  expect: {codes: [platoon-not-allowed]}
  scenario: gates-of-paris
  side: french
  platoons:
    - free-french-armoured: [*armoured]
    - free-french-armoured: [*armoured-with-squad]
    - free-french-infantry: [*infantry]

Gates, French, a trench:
  expect: {codes: [emplacement-not-allowed]}
  scenario: gates-of-paris
  side: french
  emplacements: {trench: 1}
  platoons:
    - free-french-armoured: [*armoured]
    - free-french-armoured: [*armoured-with-squad]

# 7. The Hôtel Meurice

Meurice, German, no R35:
  expect: {codes: [], allowance: 2000}
  scenario: hotel-meurice
  platoons:
    - sicherung-zug: [*sicherung]
    - panzer-kompanie-paris: [panther, 2x panzer-ii]

Meurice, German, two tanks:
  expect: {codes: [slot-min]}
  scenario: hotel-meurice
  platoons:
    - sicherung-zug: [*sicherung]
    - panzer-kompanie-paris: [panther, panzer-35r]

Meurice, German, four tanks:
  expect: {codes: [slot-max]}
  scenario: hotel-meurice
  platoons:
    - sicherung-zug: [*sicherung]
    - panzer-kompanie-paris: [panther, 3x panzer-35r]

Meurice, German, an armoured car is not the third tank:
  expect: {codes: [slot-min, unit-not-allowed]}
  scenario: hotel-meurice
  platoons:
    - sicherung-zug: [*sicherung]
    - panzer-kompanie-paris: [panther, panzer-35r, panhard-178]

Meurice, German, a self-propelled gun is not a fourth:
  expect: {codes: [unit-not-allowed]}
  scenario: hotel-meurice
  platoons:
    - sicherung-zug: [*sicherung]
    - panzer-kompanie-paris: [panther, 2x panzer-35r, sdkfz-10-4]

Meurice, German, the Sicherung Zug keeps its armoured car:
  expect: {codes: []}
  scenario: hotel-meurice
  platoons:
    - sicherung-zug: [*sicherung, panhard-178]
    - panzer-kompanie-paris: [panther, 2x panzer-35r]

Meurice, German, the Panther in the wrong platoon:
  expect: {codes: [scenario-requires, unit-not-allowed]}
  scenario: hotel-meurice
  platoons:
    - sicherung-zug: [*sicherung, panther]
    - panzer-kompanie-paris: [3x panzer-35r]

Meurice, German, the limit of half holds:
  expect: {codes: [too-many-mounted]}
  scenario: hotel-meurice
  platoons:
    - sicherung-zug: [*sicherung-mounted]
    - panzer-kompanie-paris: [panther, 2x panzer-35r]

Meurice, German, sandbags:
  expect: {codes: [emplacement-not-allowed]}
  scenario: hotel-meurice
  emplacements: {sandbags: 1}
  platoons:
    - sicherung-zug: [*sicherung]
    - panzer-kompanie-paris: [panther, 2x panzer-35r]

Meurice, French, tanks alone:
  expect: {codes: [], allowance: 2000}
  scenario: hotel-meurice
  side: french
  attacker: true
  platoons:
    - free-french-armoured: [*armoured]

Meurice, French, an air observer:
  expect: {codes: [support-not-allowed]}
  scenario: hotel-meurice
  side: french
  platoons:
    - free-french-armoured: [*armoured-with-squad, french-air-observer in=h]

Meurice, French, two platoons:
  expect: {codes: [platoon-count]}
  scenario: hotel-meurice
  side: french
  platoons:
    - free-french-armoured: [*armoured]
    - free-french-armoured: [*armoured]

Meurice, French, no platoon:
  expect: {codes: [platoon-count]}
  scenario: hotel-meurice
  side: french
  platoons: []
