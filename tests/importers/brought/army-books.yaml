# Free-play lists for the seven armies. The first is the one that once imported as FFI.
british-with-no-heading:
  text: |
    Weekly game - 1000pts
    2nd Lt +1 man
    2x Regular Infantry Section, 10 men, Bren gun, NCO Sten
    Vickers MMG
    3" mortar with spotter
    PIAT team
    25 pdr
    Cromwell
    Bren carrier
  side: british
  selector: british-reinforced-platoon
  legal: true
  units:
    - british-second-lieutenant regular 2
    - 2x british-infantry-section-mid-late-war regular 10 lmg nco-smg
    - british-medium-machine-gun-team regular
    - british-medium-mortar-team regular spotter
    - british-piat-team regular
    - british-light-artillery regular
    - british-cromwell regular
    - british-bren-carrier regular

british-paras:
  text: |
    British Late War - 1250pts
    National Characteristic: Rapid Fire
    HQ
    1st Lieutenant (veteran) + 1 man - 103pts
    Artillery Observer (free)
    Infantry
    2x Para section (vet), 8 men, Bren, 2 Stens
    Commando section, 6 men
    Support
    2 inch mortar
    6 pounder
    Firefly
  side: british
  selector: british-reinforced-platoon
  army_rules: [british-rapid-fire]
  agreed_points: 1250
  legal: true
  units:
    - british-first-lieutenant veteran 2
    - british-free-artillery-forward-observer regular
    - 2x british-paratroop-section veteran 8 lmg smg=2
    - british-commando-section veteran 6
    - british-light-mortar-team regular
    - british-qf-6-pdr regular
    - british-sherman-ic-ic-hybrid-vc-firefly regular

british-tank-troop:
  text: |
    British Armoured Platoon
    Sherman V, command vehicle
    Sherman Firefly
    Churchill Mk VII
  selector: british-armoured-platoon
  units:
    - british-sherman-ii-iii-v regular command-vehicle
    - british-sherman-ic-ic-hybrid-vc-firefly regular
    - british-churchill-vii-viii regular

british-sheet:
  text: |
    Unit,Quality,Men,Options,Points
    Second Lieutenant,Regular,1,,50
    Infantry Section,Regular,10,"LMG, NCO SMG",123
    Artillery Forward Observer,Regular,1,,0
    Cromwell,Regular,,,205
  selector: british-reinforced-platoon
  total: 378
  units:
    - british-second-lieutenant regular
    - british-infantry-section-mid-late-war regular 10 lmg nco-smg
    - british-free-artillery-forward-observer regular
    - british-cromwell regular

american-airborne:
  text: |
    US Airborne 1000pts
    1st Lt (vet) +1 man
    Paratrooper squad, 10 men, LMG, 2 SMGs
    Rifle squad (regular), 12 men, 2 BARs, NCO Thompson
    .30 cal team
    60mm mortar
    Bazooka
    57mm AT gun
    Sherman 76
    M3 half-track
  side: american
  selector: american-reinforced-platoon
  units:
    - american-first-lieutenant veteran 2
    - american-paratrooper-squad veteran 10 lmg smg=2
    - american-infantry-squad-late-war regular 12 automatic-rifle=2 nco-smg
    - american-medium-machine-gun-team regular
    - american-light-mortar-team regular
    - american-bazooka-team regular
    - american-57mm-at-gun-m1 regular
    - american-m4a1-a2-a3-sherman-76mm regular
    - american-m3-half-track regular

soviet-rifles:
  text: |
    Red Army, 1000 points
    Junior Lieutenant
    Commissar
    Free rifle squad
    2x LMG squad, 10 men, DP-28
    Tank riders, 7 men
    Maxim MMG
    PTRD team
    82mm mortar
    ZiS-3
    T-34/85
    BA-64
  side: soviet
  selector: soviet-reinforced-platoon
  units:
    - soviet-leytenant-second-lieutenant regular
    - soviet-commissar inexperienced
    - soviet-free-rifle-squad inexperienced
    - 2x soviet-light-machine-gun-squad regular 10 lmg
    - soviet-tank-riders-squad regular 7
    - soviet-medium-machine-gun-team regular
    - soviet-anti-tank-rifle-team regular
    - soviet-medium-mortar-team regular
    - soviet-zis-3-divisional-gun regular
    - soviet-t-34-85-medium-tank regular
    - soviet-ba-64 regular

japanese-island:
  text: |
    2nd Lt + 2 men
    2x IJA infantry squad, 12 men, LMG
    Grenadier squad, 10 men, 3 knee mortars
    Knee mortar
    Suicide AT team
    70mm infantry gun
    Chi-Ha
  side: japanese
  selector: japanese-reinforced-platoon
  units:
    - japanese-rikugun-shoi-second-lieutenant regular 3
    - 2x japanese-ija-infantry-squad regular 12 lmg
    - japanese-ija-grenadier-squad regular 10 light-mortar=3
    - japanese-light-mortar-team regular
    - japanese-suicide-anti-tank-team regular
    - japanese-type-92-70mm-infantry-gun regular
    - japanese-type-97-chi-ha-medium-tank regular

italian-desert:
  text: |
    Italians - 750pts
    National Rules: Armies of Italy and the Axis
    Tenente
    2x Infantry section, 10 men, LMG
    Brixia mortar
    47/32 Elefantino
    M13/40
    AB41
  side: italian
  selector: italian-reinforced-platoon
  army_rules: [italian-rules-armies-of-italy]
  units:
    - italian-tenente-first-lieutenant regular
    - 2x italian-infantry-section regular 10 lmg
    - italian-light-mortar-team regular
    - italian-47-32-elefantino regular
    - italian-m13-40-medium-tank regular
    - italian-autoblinda-41-ab41 regular

french-1940:
  text: |
    France 1940
    Sous-lieutenant
    3x Infantry section (inexperienced), 10 men, LMG, VB launcher
    Light howitzer (free)
    Char B1 bis
    Panhard 178
  side: french
  selector: french-reinforced-platoon
  legal: true
  units:
    - french-second-lieutenant regular
    - 3x french-infantry-section inexperienced 10 lmg vb-launcher
    - french-free-light-artillery regular
    - french-char-b1-and-b1-bis regular
    - french-amd-panhard-178 regular

maquis:
  text: |
    Maquis Reinforced Platoon
    2nd Lt
    2x Partisan squad, 8 men, 2 SMGs
  side: french
  selector: partisan-maquis-reinforced-platoon
  units:
    - ffi-second-lieutenant regular
    - 2x ffi-squad regular 8 smg=2

german-last-levy:
  text: |
    Late war Germans
    2nd Lt, intelligence officer
    2x Volksgrenadier squad, 8 men, 2 panzerfausts
    Volkssturm, 10 men
    MG42 team
    Hetzer
  side: german
  selector: german-reinforced-platoon
  legal: true
  units:
    - german-second-lieutenant regular 2 german-intelligence-officer
    - 2x german-volks-grenadier-squad inexperienced 8 panzerfaust=2
    - german-volkssturm-squad inexperienced 10
    - german-mmg-team regular
    - german-hetzer regular
