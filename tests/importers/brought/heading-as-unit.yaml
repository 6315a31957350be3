sections-named-like-units:
  text: |
    Panzer Kampfgruppe Seine - 600 pts

    OFFICER
    Second Lieutenant - 50

    INFANTRY SQUADS
    Heer Grenadier squad, 10 men, LMG - 120
    Heer Grenadier squad, 7 men - 70

    ARMOURED CAR
    SdKfz 222 - 100

    TANK
    Panzer IV H - 235

    Total: 575
  side: german
  units:
    - german-second-lieutenant regular
    - heer-grenadier-squad regular 10 lmg
    - heer-grenadier-squad regular 7
    - sdkfz-222 regular
    - panzer-iv-g-h-j regular
  total: 575
  agreed_points: 600

markdown-section-heads:
  text: |
    # Sherman Fan Club

    **Headquarters**
    Second Lieutenant

    **Infantry**
    Free French Rifle Squad, 9 men
    Free French Rifle Squad, 9 men

    **Artillery**
    Light Howitzer

    **Tanks**
    Sherman 75mm
  side: french
  units:
    - french-second-lieutenant regular
    - 2x free-french-rifle-squad regular 9
    - french-light-howitzer regular
    - sherman-75 regular
  total: 475

underlined-resistance:
  text: |
    Les Résistants du 13e
    =====================
    Points limit: 350

    Command
    -------
    FFI Second Lieutenant 50

    Squads
    ------
    FFI Squad, 12 men 120
    FFI Squad, 10 men 100

    Anti-tank
    ---------
    PIAT team 40

    Vehicles
    --------
    Civilian car 23

    Total 333
  side: french
  units:
    - ffi-second-lieutenant regular
    - ffi-squad regular 12
    - ffi-squad regular 10
    - ffi-piat-team regular
    - civilian-car regular
  total: 333
  agreed_points: 350

forum-code-headings:
  text: |
    [b]Luftwaffe Flak Platoon[/b]

    [b]Officers[/b]
    2nd Lieutenant

    [b]Troops[/b]
    Luftwaffe Field Squad, 8 men, inexperienced
    Luftwaffe Field Squad, 6 men, inexperienced

    [b]Guns[/b]
    Flak 38

    [b]Trucks and tows[/b]
    SdKfz 10
  side: german
  units:
    - german-second-lieutenant regular
    - luftwaffe-field-squad inexperienced 8
    - luftwaffe-field-squad inexperienced 6
    - flak-38 regular
    - sdkfz-10 regular
  total: 230

table-with-column-heads:
  text: |
    Sous-groupement Ouest (2e DB)

    Unit | Quality | Points
    First Lieutenant | Regular | 75
    Rifle Squad, 10 men | Regular | 100
    Rifle Squad, 6 men | Veteran | 78
    Bazooka Team | Regular | 60
    M5 Stuart | Veteran | 196
    Total | | 509
  side: french
  units:
    - french-first-lieutenant regular
    - free-french-rifle-squad regular 10
    - free-french-rifle-squad veteran
    - bazooka-team regular
    - m5-stuart veteran
  total: 509

slot-names-with-colons:
  text: |
    Tiger Hunt scenario - German defenders

    HQ:
    Oberleutnant + 1 man

    Infantry:
    Heer squad, 10 men
    Heer squad, 8 men, LMG

    Machine guns:
    MG42 team

    Mortar:
    Medium mortar team

    Transport:
    Opel Blitz
  side: german
  units:
    - german-first-lieutenant regular 2
    - heer-infantry-squad regular 10
    - heer-infantry-squad regular 8 lmg
    - german-mmg-team regular
    - german-medium-mortar regular
    - german-truck regular
  total: 424

subtotals-in-headings:
  text: |
    Grenadier Platoon, August 1944

    == HQ (73 pts) ==
    Leutnant 50 pts
    Medic, regular 23 pts

    == Infantry (200 pts) ==
    Heer Grenadier Squad (10 men) 100 pts
    Heer Grenadier Squad (8 men, LMG) 100 pts

    == Anti-tank guns (110 pts) ==
    PaK 40 110 pts

    Army total: 383 pts
  side: german
  units:
    - german-second-lieutenant regular
    - german-medic regular
    - heer-grenadier-squad regular 10
    - heer-grenadier-squad regular 8 lmg
    - pak-40 regular
  total: 383

column-to-paris:
  text: |
    Half-tracks to Paris!
    Free French, 750 point game

    --- Command ---
    1st Lieutenant
    --- Rifle squads ---
    Rifle squad, 10 men, LMG
    Rifle squad, 8 men
    --- Tank destroyer ---
    M10 Wolverine
    --- Transports ---
    2x M3 half-track
  side: french
  units:
    - french-first-lieutenant regular
    - free-french-rifle-squad regular 10 lmg
    - free-french-rifle-squad regular 8
    - m10 regular
    - 2x m3-half-track regular
  total: 653
  agreed_points: 750

sperrgruppe-table-head:
  text: |
    Sperrgruppe Ost

    Geplant für 500pts

    Points Unit
    50pts Second Lieutenant
    105pts Heer Grenadier Squad (8) LMG, Panzerfaust
    105pts Heer Grenadier Squad (8) LMG, Panzerfaust
    110pts PaK 40
    Total 370pts
  side: german
  units:
    - german-second-lieutenant regular
    - 2x heer-grenadier-squad regular 8 lmg panzerfaust
    - pak-40 regular
  total: 370
  agreed_points: 500

groupement-budget-line:
  text: |
    Groupement Ouest

    Budget fixé à 1000pts

    Unit Cost
    First Lieutenant 75pts
    Rifle Squad (10) LMG 120pts
    Rifle Squad (9) LMG 110pts
    M10 180pts
    Total 485pts
  side: french
  units:
    - french-first-lieutenant regular
    - free-french-rifle-squad regular 10 lmg
    - free-french-rifle-squad regular 9 lmg
    - m10 regular
  total: 485
  agreed_points: 1000

task-force-quantity-columns:
  asked: french
  text: |
    Task Force Baker (US)
    Built for a 600 point game

    Qty  Description            Pts
    1    Second Lieutenant      50
    2    Rifle Squad (10 men)   200
    2    Bazooka Team           120
    1    M5 Stuart              155

    Total 525
  side: french
  units:
    - french-second-lieutenant regular
    - 2x free-french-rifle-squad regular 10
    - 2x bazooka-team regular
    - m5-stuart regular
  total: 525
  agreed_points: 600

title-names-a-tank:
  text: |
    Tiger in the Tuileries

    Aiming for 1000pts

    Cost Selection
    50pts Leutnant
    100pts Heer Grenadier Squad (10)
    100pts Heer Grenadier Squad (10)
    395pts Tiger I
    Total 645pts
  side: german
  units:
    - german-second-lieutenant regular
    - 2x heer-grenadier-squad regular 10
    - tiger-i regular
  total: 645
  agreed_points: 1000

section-headings-german:
  text: |
    Club night list
    Game size: 750pts

    HEADQUARTERS
    Oberleutnant 75

    INFANTRY SQUADS
    Heer Infantry Squad (10) 100
    Heer Infantry Squad (8) 80

    MORTARS & MACHINE GUNS
    MMG Team 50
    Medium Mortar 50

    TANKS
    StuG III G with Schürzen 240

    Total 595
  side: german
  units:
    - german-first-lieutenant regular
    - heer-infantry-squad regular 10
    - heer-infantry-squad regular 8
    - german-mmg-team regular
    - german-medium-mortar regular
    - stug-iii-f-h regular schuerzen
  total: 595
  agreed_points: 750

barricade-title-and-columns:
  text: |
    Barricade de la rue Saint-Jacques

    Partie prévue en 400pts

    Coût Unité
    50pts FFI Second Lieutenant
    103pts FFI Squad (10) NCO SMG
    100pts FFI Squad (8) LMG
    50pts Sniper Team
    Total 303pts
  side: french
  units:
    - ffi-second-lieutenant regular
    - ffi-squad regular 10 nco-smg
    - ffi-squad regular 8 lmg
    - ffi-sniper-team regular
  total: 303
  agreed_points: 400

french-category-subtotals:
  text: |
    Détachement Porte d'Italie
    Limite : 800 pts

    Officers (75 pts)
    First Lieutenant - 75 pts

    Infantry (180 pts)
    Free French Rifle Squad (9) - 90 pts
    Free French Rifle Squad (9) - 90 pts

    Artillery (75 pts)
    Medium Howitzer - 75 pts

    Armour (195 pts)
    Sherman 75 - 195 pts

    Total : 525 pts
  side: french
  units:
    - french-first-lieutenant regular
    - 2x free-french-rifle-squad regular 9
    - french-medium-howitzer regular
    - sherman-75 regular
  total: 525
  agreed_points: 800

watch-with-preamble:
  text: |
    Wache am Senat
    Escalation league, round 1
    Points limit 350

    Pts / Unit / Notes
    50 Second Lieutenant
    83 Heer Infantry Squad (8) NCO SMG
    63 Milice Squad (9)
    115 Panhard 178
    311 Total
  side: german
  units:
    - german-second-lieutenant regular
    - heer-infantry-squad regular 8 nco-smg
    - milice-squad inexperienced 9
    - panhard-178 regular
  total: 311
  agreed_points: 350

table-with-column-heads-3:
  text: |
    Kampfgruppe Seine

    Points limit: 1000

    Unit | Quality | Men | Points
    Second Lieutenant | Regular | 2 | 60
    Heer Grenadier Squad | Regular | 8 | 80
    Heer Infantry Squad | Regular | 10 | 100
    Marder III | Veteran | | 198
    Total | | | 438
  side: german
  units:
  - german-second-lieutenant regular 2
  - heer-grenadier-squad regular 8
  - heer-infantry-squad regular 10
  - marder-iii veteran
  total: 438
  agreed_points: 1000
panther-in-the-title-3:
  text: |
    Operation Black Panther
    Club night, 800 pts

    == Command ==
    Oberleutnant (75)
    == Troops ==
    Heer Grenadier Squad, 9 men, LMG (110)
    Heer Grenadier Squad, 6 men (60)
    == Anti-tank ==
    PaK 38 (75)
    == Armoured Car ==
    SdKfz 234/1 (95)
  side: german
  units:
  - german-first-lieutenant regular
  - heer-grenadier-squad regular 9 lmg
  - heer-grenadier-squad regular 6
  - pak-38 regular
  - sdkfz-234-1 regular
  total: 415
  agreed_points: 800
slot-headings-with-limits-3:
  text: |
    German reinforced platoon, 1000pts

    Lieutenant (1):
    2nd Lt, veteran

    Infantry squads (2+):
    Heer Infantry Squad, 8 men
    Osttruppen Squad, 10 men

    Machine gun team (0-1):
    MMG team

    Tank, tank destroyer or self-propelled gun (0-1):
    Wespe
  side: german
  units:
  - german-second-lieutenant veteran
  - heer-infantry-squad regular 8
  - osttruppen-squad inexperienced 10
  - german-mmg-team regular
  - wespe regular
  total: 380
  agreed_points: 1000
dashed-headings-3:
  asked: french
  text: |
    US column - second draft
    Max 1000 pts
    Order dice: 6

    --- Headquarters ---
    Captain, veteran: 125
    --- Rifle squads ---
    Rifle Squad, 12 men, LMG: 140
    Rifle Squad, 9 men: 90
    --- Artillery ---
    Light Howitzer: 50
    --- Tank ---
    Sherman 76mm: 235
    --- Transports & tows ---
    Jeep: 21
    Points spent: 661
  side: french
  units:
  - french-captain veteran
  - free-french-rifle-squad regular 12 lmg
  - free-french-rifle-squad regular 9
  - french-light-howitzer regular
  - sherman-76 regular
  - jeep regular
  total: 661
  agreed_points: 1000

section-words-that-are-units-3:
  text: |
    2e DB - 750 points

    OFFICERS
    First Lieutenant 75

    INFANTRY SQUADS
    Rifle Squad, 10 men 100
    Rifle Squad, 10 men 100

    MORTARS
    Medium Mortar 50

    TANKS
    M5 Stuart 155

    TRUCKS
    Dodge 3/4-ton Truck 31
  side: french
  units:
  - french-first-lieutenant regular
  - free-french-rifle-squad regular 10
  - free-french-rifle-squad regular 10
  - french-medium-mortar regular
  - m5-stuart regular
  - dodge-truck regular
  total: 511
  agreed_points: 750
barricade-title-3:
  text: |
    Barricade de la rue du Four (FFI)
    Budget : 500 pts

    Coût  Unité
    35  Second Lieutenant (inexperienced)
    80  FFI Squad (regular, 8 men)
    70  Paris Police Squad (10 men)
    50  Sniper Team (regular)
    235  Total
  side: french
  units:
  - ffi-second-lieutenant inexperienced
  - ffi-squad regular 8
  - paris-police-squad inexperienced 10
  - ffi-sniper-team regular
  total: 235
  agreed_points: 500
markdown-subtotals-3:
  text: |
    # Tank Hunters of the Porte d'Orléans
    Free French, agreed at 600 pts

    ## HQ (60 pts)
    - Second Lieutenant + 1 man, 60 pts

    ## Infantry (160 pts)
    - Rifle Squad, 8 men, 80 pts
    - Rifle Squad, 8 men, 80 pts

    ## Tank destroyers (180 pts)
    - M10, 180 pts

    **Total: 400 pts**
  side: french
  units:
  - french-second-lieutenant regular 2
  - free-french-rifle-squad regular 8
  - free-french-rifle-squad regular 8
  - m10 regular
  total: 400
  agreed_points: 600
tabbed-qty-heading-3:
  text: "Garnison du Sénat\nPartie en 750 points\n\nQty\tUnit\tCost\n1\tFirst Lieutenant\t75\n2\tHeer Infantry Squad (7 men)\t140\n1\tPanzerschreck Team\t80\n1\tPanhard 178\t115\n\tTotal\t410\n"
  side: german
  units:
  - german-first-lieutenant regular
  - 2x heer-infantry-squad regular 7
  - panzerschreck-team regular
  - panhard-178 regular
  total: 410
  agreed_points: 750
