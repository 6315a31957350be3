quai-guard-with-panzer:
  text: |
    Armies of Germany - Quai guard with panzer - [750 pts]

    # ++ Reinforced Platoon ++ [573 pts]
    ## Headquarters [65 pts]
    Officer [65 pts]:
    • 1x Leutnant (Second Lieutenant) [65 pts]: Veteran [65 pts], SMG

    ## Compulsory Units [183 pts]
    Heer Grenadier Squad [113 pts]: LMG [20 pts], NCO SMG [3 pts]
    • 1x Regular NCO: Rifle
    • 8x Regular Soldier: Rifle
    Heer Grenadier Squad [70 pts]: 2x Assault rifle [10 pts]
    • 1x Regular NCO: Rifle
    • 5x Regular Soldier: Rifle

    ## Infantry Support [80 pts]
    Anti-tank Team [80 pts]:
    • 1x Panzerschreck Team [80 pts]: Regular [80 pts]

    ## Tanks [245 pts]
    Panzer IV AUSF G, H, J [245 pts]: Regular [235 pts], Coaxial MMG, Forward facing hull mounted MMG, Shurzen armour skirts [10 pts], Turret-mounted heavy AT gun

    Created with newrecruit.eu v35.70
  side: german
  units:
    - german-second-lieutenant veteran
    - heer-grenadier-squad regular 9 lmg nco-smg
    - heer-grenadier-squad regular 6 assault-rifle=2
    - panzerschreck-team regular
    - panzer-iv-g-h-j regular schuerzen
  total: 573
  agreed_points: 750

belleville-cell:
  text: |
    Partisans - Belleville cell - [500 pts]

    # ++ Reinforced Platoon ++ [360 pts]
    ## Theatre Selector and Utility
    Theatre Selector: 1942-45 Liberation

    ## Headquarters [60 pts]
    Partisan Officer [60 pts]: First Lieutenant (Inexperienced, Pistol)

    ## Compulsory Units [211 pts]
    Guerrilla Fighters [116 pts]: Veteran Leader (NCO) (SMG), 4x Veteran Men (4x Rifle), 3x Veteran Men with SMG (3x SMG)
    Partisan Squad (Late War) [95 pts]: Panzerfaust, Regular Leader (NCO) (Rifle), 8x Regular Men (8x Rifle)

    ## Infantry Support [50 pts]
    Medium machine gun team [50 pts]: Regular

    ## Transports and Tows [39 pts]
    General-purpose Truck [39 pts]: Regular

    Created with newrecruit.eu v35.70
  side: french
  units:
    - ffi-first-lieutenant inexperienced
    - ffi-guerrilla-squad veteran 8 nco-smg smg=3
    - ffi-squad regular 9 panzerfaust
    - ffi-mmg-team regular
    - ffi-truck regular
  total: 360
  selector: liberation-1942-45
  agreed_points: 500

bridge-demolition-party:
  text: |
    Armies of Germany - Bridge demolition party - [500 pts]

    # ++ Reinforced Platoon ++ [483 pts]
    ## Theatre Selector and Utility
    Theatre Selector: 1944: Normandy (Armies of Germany)

    ## Headquarters [103 pts]
    **Officer [103 pts]**:
    • 1x Oberleutnant (First Lieutenant): Veteran, Pistol
      • 1x Veteran  Soldier: SMG

    ## Compulsory Units [241 pts]
    **Sturmpioniere - Assault Engineers Squad [117 pts]**: Flamethrower (Flamethrower (infantry)), 2x SMG
    • 1x Veteran NCO
    • 6x Veteran Soldier: Rifle
    **Heer Veteran Infantry Squad [124 pts]**: LMG
    • 1x Veteran NCO: Rifle
    • 7x Veteran Soldier: Rifle

    ## Artillery [50 pts]
    **20mm FLAK 38 [50 pts]**: Regular, Light autocannon

    ## Transports and Tows [89 pts]
    **SdKfz 251/1 Half-Track ' Hanomag' [89 pts]**: Regular, Pintle-Mounted MMG (Forward Arc)

    Created with newrecruit.eu v35.70
  side: german
  units:
    - german-first-lieutenant veteran 2
    - sturmpioniere-squad veteran 7 flamethrower smg=2
    - heer-infantry-squad veteran 8 lmg
    - flak-38 regular
    - sdkfz-251-1 regular
  total: 483
  selector: normandy-1944
  agreed_points: 500

ecole-militaire-battery:
  text: |
    Ecole militaire battery (305 points)

    Armies of Germany
    Reinforced Platoon

    HEADQUARTERS

    Officer (50 points)
      • 1x Leutnant (Second Lieutenant)
        ◦ 1x Pistol
        ◦ 1x Regular

    COMPULSORY UNITS

    Osttruppen Squad (60 points)
      • 1x Inexperienced NCO
        ◦ 1x Rifle
      • 9x Inexperienced Soldier
      • 1x LMG
        ◦ 1x LMG
      • 1x Shirkers

    Heer Infantry Squad (60 points)
      • 1x Regular NCO
        ◦ 1x Rifle
      • 5x Regular Soldier
        ◦ 5x Rifle

    INFANTRY SUPPORT

    Medium Machine Gun Team (50 points)
      • 1x Regular

    ARTILLERY

    Medium Artillery (85 points)
      • 1x Medium howitzer
      • 1x Regular
      • 1x Spotter

    Created with newrecruit.eu v35.70
  side: german
  units:
    - german-second-lieutenant regular
    - osttruppen-squad inexperienced 10 lmg
    - heer-infantry-squad regular 6
    - german-mmg-team regular
    - german-medium-howitzer regular spotter
  total: 305

pont-de-sevres-column:
  text: |
    Armies of France - Pont de sevres column - [500 pts]

    # ++ Reinforced Platoon ++ [498 pts]
    ## Headquarters [75 pts]
    Officer [75 pts]:
    • 1x First Lieutenant [75 pts]: Regular [75 pts], Pistol

    ## Compulsory Units [203 pts]
    Infantry Squad(Late-War) [130 pts]:
    • 1x Regular [130 pts]: LMG [20 pts]
      • 1x Regular NCO: Rifle
      • 10x Regular Soldier: Rifle
    Infantry Squad(Late-War) [73 pts]:
    • 1x Regular [73 pts]: NCO SMG [3 pts]
      • 1x Regular NCO: Rifle
      • 6x Regular Soldier: Rifle

    ## Infantry Support [65 pts]
    Sniper Team [65 pts]: Veteran [65 pts]

    ## Tanks [155 pts]
    M5/M5A1 Stuart [155 pts]: Regular [155 pts], Coaxial MMG, Forward facing hull mounted MMG, Turret-mounted light AT gun

    Created with newrecruit.eu v35.70
  side: french
  units:
    - french-first-lieutenant regular
    - free-french-rifle-squad regular 11 lmg
    - free-french-rifle-squad regular 7 nco-smg
    - french-sniper-team veteran
    - m5-stuart regular
  total: 498
  agreed_points: 500

ivy-patrol:
  asked: french
  text: |
    Ivy patrol (513 points)

    Armies of the United States
    Reinforced Platoon

    HEADQUARTERS

    Officer (70 points)
      • 1x Second Lieutenant
        ◦ 1x Pistol
          ◦ 1x Pistol
        ◦ 1x Regular
        ◦ 2x Regular Soldier
          ◦ 2x M1 carbine

    COMPULSORY UNITS

    Infantry Squad (Late-War) (103 points)
      • 1x Regular
        ◦ 1x Regular NCO
          ◦ 1x SMG
            ◦ 1x SMG
        ◦ 9x Regular Soldier
          ◦ 9x M1 Garand rifle

    Infantry Squad (Late-War) (103 points)
      • 1x Regular
        ◦ 1x Regular NCO
          ◦ 1x SMG
            ◦ 1x SMG
        ◦ 9x Regular Soldier
          ◦ 9x M1 Garand rifle

    INFANTRY SUPPORT

    Bazooka Team (60 points)
      • 1x Regular

    Mortar Team (45 points)
      • 1x Medium Mortar Team
        ◦ 1x Inexperienced
        ◦ 1x Spotter

    ARMOURED CARS

    M8 Greyhound (132 points)
      • 1x Coaxial MMG
      • 1x Turret-mounted light AT gun
      • 1x Veteran

    Created with newrecruit.eu v35.70
  side: french
  units:
    - french-second-lieutenant regular 3
    - free-french-rifle-squad regular 10 nco-smg
    - free-french-rifle-squad regular 10 nco-smg
    - bazooka-team regular
    - french-medium-mortar inexperienced spotter
    - m8-greyhound veteran
  total: 513

concorde-reserve:
  text: |
    Armies of Germany - Concorde reserve - [1000 pts]

    # ++ Reinforced Platoon ++ [753 pts]
    ## Theatre Selector and Utility
    Theatre Selector: 1944: Normandy (Armies of Germany)

    ## Headquarters [175 pts]
    Officer [75 pts]:
    • 1x Oberleutnant (First Lieutenant) [75 pts]: Regular [75 pts], Assault Rifle
    Forward Observer [100 pts]:
    • 1x Artillery Forward Observer [100 pts]: Regular [100 pts], Pistol

    ## Compulsory Units [223 pts]
    Waffen SS Squad (Late War) [170 pts]:
    • 1x Veteran [170 pts]: 2x LMG [40 pts]
      • 1x Veteran NCO: Rifle
      • 9x Veteran Soldier: Rifle
    Heer Grenadier Squad [53 pts]: NCO SMG [3 pts]
    • 1x Regular NCO: Rifle
    • 4x Regular Soldier: Rifle

    ## Tanks [355 pts]
    Panzer V 'Panther' [355 pts]: Regular [355 pts], Coaxial MMG, Forward facing hull mounted MMG, Turret-mounted super heavy AT gun
  side: german
  units:
    - german-first-lieutenant regular
    - german-artillery-observer regular
    - waffen-ss-squad-late veteran 10 lmg=2
    - heer-grenadier-squad regular 5 nco-smg
    - panther regular
  total: 753
  selector: normandy-1944
  agreed_points: 1000

porte-d-orleans-group:
  text: |
    Armies of France - Porte d orleans group - [500 pts]

    # ++ Reinforced Platoon ++ [482 pts]
    ## Headquarters [88 pts]
    Officer [65 pts]: Second Lieutenant (SMG (SMG (Officers)), Veteran)
    Medic Team [23 pts]: Medic (None, Regular)

    ## Compulsory Units [203 pts]
    Infantry Squad(Late-War) [143 pts]: Regular (LMG, NCO SMG, Regular NCO (Rifle), 11x Regular Soldier (11x Rifle))
    Infantry Squad(Late-War) [60 pts]: Regular (Regular NCO (Rifle), 5x Regular Soldier (5x Rifle))

    ## Tanks [160 pts]
    M7 Priest [160 pts]: Casement-mounted forward facing medium howitzer, Regular

    ## Transports and Tows [31 pts]
    Dodge 3/4 Ton Truck [31 pts]: Regular

    Created with newrecruit.eu v35.70
  side: french
  units:
    - french-second-lieutenant veteran
    - french-medic regular
    - free-french-rifle-squad regular 12 lmg nco-smg
    - free-french-rifle-squad regular 6
    - m7-priest regular
    - dodge-truck regular
  total: 482
  agreed_points: 500

nr-french-stuart-3:
  text: |
    Armies of France - Colonne de la Bastille - [750 pts]

    # ++ Reinforced Platoon ++ [607 pts]
    ## Headquarters [65 pts]
    Officer [65 pts]:
    • 1x Second Lieutenant [65 pts]: Pistol, Veteran [65 pts]

    ## Compulsory Units [203 pts]
    Infantry Squad(Late-War) [120 pts]:
    • 1x Regular [120 pts]:
      • 1x LMG [20 pts]: LMG [20 pts]
      • 1x Regular NCO [10 pts]: Rifle
      • 9x Regular Soldier [90 pts]: Rifle
    Infantry Squad(Late-War) [83 pts]:
    • 1x Regular [83 pts]:
      • 1x NCO SMG [3 pts]: SMG [3 pts]
      • 1x Regular NCO [10 pts]: Rifle
      • 7x Regular Soldier [70 pts]: Rifle

    ## Infantry Support [75 pts]
    Mortar Team [75 pts]:
    • 1x Medium Mortar Team [75 pts]: Spotter [10 pts], Veteran [65 pts]

    ## Tanks and SP Guns [165 pts]
    M5/M5A1 Stuart [165 pts]: Coaxial MMG, Culin Hedgerow cutter [10 pts], Forward facing hull mounted MMG, Regular [155 pts], Turret-mounted light AT gun

    ## Transports and Tows [99 pts]
    M3 Half-track [99 pts]: Pintle-Mounted HMG (360), Regular [99 pts]

    Created with newrecruit.eu v34.88
  side: french
  units:
  - french-second-lieutenant veteran
  - free-french-rifle-squad regular 10 lmg
  - free-french-rifle-squad regular 8 nco-smg
  - french-medium-mortar veteran spotter
  - m5-stuart regular hedgerow-cutter
  - m3-half-track regular
  total: 607
  agreed_points: 750
nr-partisans-plain-3:
  text: |
    Partisans - Latin Quarter - [500 pts]

    # ++ Reinforced Platoon ++ [291 pts]
    ## Headquarters [60 pts]
    Officer [60 pts]:
    • 1x First Lieutenant: Pistol, Inexperienced

    ## Compulsory Units [168 pts]
    Partisan Squad (Late War) [112 pts]:
    • 1x Regular Leader (NCO): SMG
    • 6x Regular Men: Rifle
    • 3x Regular Men with SMG: SMG
    Paris Police Prefecture Squad [56 pts]:
    • 1x Inexperienced Leader (NCO): Rifle
    • 7x Inexperienced Men: Rifle

    ## Infantry Support [40 pts]
    Anti-tank Team with PIAT [40 pts]: Regular

    ## Transports and Tows [23 pts]
    Civilian Car [23 pts]: Regular
  side: french
  units:
  - ffi-first-lieutenant inexperienced
  - ffi-squad regular 10 nco-smg smg=3
  - paris-police-squad inexperienced 8
  - ffi-piat-team regular
  - civilian-car regular
  total: 291
  agreed_points: 500
nr-tournament-header-3:
  asked: french
  text: |
    +++++++++++++++++++++++++++++++++++++++++++++++
    + FACTION KEYWORD: Armies of the United States
    + TOTAL ARMY POINTS: 564pts
    +
    + NUMBER OF UNITS: 6
    +++++++++++++++++++++++++++++++++++++++++++++++

    1x Officer (75 pts)
    • 1x First Lieutenant: SMG, Regular

    1x Infantry Squad (Late-War) (91 pts)
    • 1x Veteran:
      • 1x Veteran NCO: M1 Garand rifle
      • 6x Veteran Soldier: M1 Garand rifle

    1x Infantry Squad (Late-War) (93 pts)
    • 1x Regular:
      • 1x Regular NCO: SMG
      • 8x Regular Soldier: M1 Garand rifle

    1x Bazooka Team (60 pts): Regular

    1x Machine Gun Team (50 pts)
    • 1x Medium Machine Gun Team: Regular

    1x M4A1/A2/A3/A4 Sherman 75MM (195 pts): Coaxial MMG, Forward facing hull mounted MMG, Regular, Turret-mounted medium AT gun

    Created with newrecruit.eu v35.12
  side: french
  units:
  - french-first-lieutenant regular
  - free-french-rifle-squad veteran 7
  - free-french-rifle-squad regular 9 nco-smg
  - bazooka-team regular
  - m1919-mmg-team regular
  - sherman-75 regular
  total: 564
nr-tournament-german-3:
  text: |
    +++++++++++++++++++++++++++++++++++++++++++++++
    + FACTION KEYWORD: Armies of Germany
    + TOTAL ARMY POINTS: 339pts
    +
    + NUMBER OF UNITS: 5
    +++++++++++++++++++++++++++++++++++++++++++++++

    1x Officer (60 pts)
    • 1x Leutnant (Second Lieutenant): Assault Rifle, Regular
      • 1x Regular Soldier: Rifle

    1x Heer Infantry Squad (123 pts): LMG, NCO SMG
    • 1x Regular NCO: Rifle
    • 9x Regular Soldier: Rifle

    1x Osttruppen Squad (36 pts): 8x Inexperienced Soldier, Shirkers
    • 1x Inexperienced NCO: Rifle

    1x Flamethrower Team (50 pts): Flammenwerfer, Regular

    1x Medium Artillery (70 pts): Inexperienced, Medium howitzer, Spotter

    Created with newrecruit.eu v35.12
  side: german
  units:
  - german-second-lieutenant regular 2
  - heer-infantry-squad regular 10 lmg nco-smg
  - osttruppen-squad inexperienced 9
  - german-flamethrower-team regular
  - german-medium-howitzer inexperienced spotter
  total: 339

nr-grenadiers-tight-pts-3:
  text: |
    Armies of Germany - Tuileries guard - [1000pts]

    # ++ Reinforced Platoon ++ [697pts]
    ## Headquarters [60pts]
    Officer [60pts]:
    • 1x Leutnant (Second Lieutenant) [60pts]: Assault Rifle, Regular [50pts]
      • 1x Regular Soldier [10pts]: Rifle

    ## Compulsory Units [217pts]
    Heer Veteran Grenadier Squad [142pts]: 3x Assault rifle [15pts], LMG [20pts], NCO SMG [3pts]
    • 1x Veteran NCO [13pts]: Rifle
    • 7x Veteran Soldier [91pts]: Rifle
    Heer Grenadier Squad [75pts]: NCO Assault rifle [5pts]
    • 1x Regular NCO [10pts]: Rifle
    • 6x Regular Soldier [60pts]: Rifle

    ## Infantry Support [65pts]
    Medium Machine Gun Team [65pts]: Veteran [65pts]

    ## Artillery [110pts]
    75mm PAK 40 [110pts]: Heavy AT gun, Regular [110pts]

    ## Tanks and SP Guns [245pts]
    Panzer IV AUSF G, H, J [245pts]: Coaxial MMG, Forward facing hull mounted MMG, Regular [235pts], Shurzen armour skirts [10pts], Turret-mounted heavy AT gun

    Created with newrecruit.eu v34.88
  side: german
  units:
  - german-second-lieutenant regular 2
  - heer-veteran-grenadier-squad veteran 8 assault-rifle=3 lmg nco-smg
  - heer-grenadier-squad regular 7 nco-assault-rifle
  - german-mmg-team veteran
  - pak-40 regular
  - panzer-iv-g-h-j regular schuerzen
  total: 697
  agreed_points: 1000
nr-gw-style-ss-3:
  text: |
    Last bridge (609 points)

    Armies of Germany
    Reinforced Platoon

    HEADQUARTERS

    Officer (116 points)
      • 1x Oberleutnant (First Lieutenant)
        ◦ 1x SMG
        ◦ 1x Veteran
        ◦ 2x Veteran  Soldier
          ◦ 2x Rifle

    COMPULSORY UNITS

    Waffen SS Squad (Late War) (114 points)
      • 1x Veteran
        ◦ 1x LMG
          ◦ 1x LMG
        ◦ 1x NCO SMG
          ◦ 1x SMG
        ◦ 1x Veteran NCO
          ◦ 1x Rifle
        ◦ 6x Veteran Soldier
          ◦ 6x Rifle

    Heer Infantry Squad (123 points)
      • 1x LMG
        ◦ 1x LMG
      • 1x NCO SMG
        ◦ 1x SMG
      • 1x Regular NCO
        ◦ 1x Rifle
      • 9x Regular Soldier
        ◦ 9x Rifle

    INFANTRY SUPPORT

    Sniper Team (65 points)
      • 1x Sniper Team
        ◦ 1x Veteran

    ARMOURED CARS

    SdKfz 234/2 'PUMA' Heavy Armoured Car (160 points)
      • 1x Coaxial MMG
      • 1x Regular
      • 1x Turret-mounted medium AT gun

    TRANSPORTS AND TOWS

    Truck (31 points)
      • 1x Inexperienced

    Exported with New Recruit, https://www.newrecruit.eu
  side: german
  units:
  - german-first-lieutenant veteran 3
  - waffen-ss-squad-late veteran 7 lmg nco-smg
  - heer-infantry-squad regular 10 lmg nco-smg
  - german-sniper-team veteran
  - sdkfz-234-2 regular
  - german-truck inexperienced
  total: 609
nr-gw-style-french-3:
  text: |
    Porte de Gentilly (578 points)

    Armies of France
    Reinforced Platoon

    HEADQUARTERS

    Officer (75 points)
      • 1x First Lieutenant
        ◦ 1x SMG
        ◦ 1x Regular

    COMPULSORY UNITS

    Infantry Squad(Late-War) (83 points)
      • 1x Regular
        ◦ 1x NCO SMG
          ◦ 1x SMG
        ◦ 1x Regular NCO
          ◦ 1x Rifle
        ◦ 7x Regular Soldier
          ◦ 7x Rifle

    Infantry Squad(Late-War) (83 points)
      • 1x Regular
        ◦ 1x NCO SMG
          ◦ 1x SMG
        ◦ 1x Regular NCO
          ◦ 1x Rifle
        ◦ 7x Regular Soldier
          ◦ 7x Rifle

    INFANTRY SUPPORT

    Bazooka Team (60 points)
      • 1x Regular

    TANKS AND SP GUNS

    M10 Tank Destroyer (241 points)
      • 1x Pintle-mounted HMG (360°)(25pts)
      • 1x Turret-mounted heavy AT gun
      • 1x Veteran

    TRANSPORTS AND TOWS

    Jeep (36 points)
      • 1x Pintle-Mounted MMG (360)
      • 1x Regular

    Exported with New Recruit, https://www.newrecruit.eu
  side: french
  units:
  - french-first-lieutenant regular
  - free-french-rifle-squad regular 8 nco-smg
  - free-french-rifle-squad regular 8 nco-smg
  - bazooka-team regular
  - m10 veteran pintle-hmg
  - jeep regular pintle-mmg
  total: 578
nr-paras-configuration-3:
  text: |
    Armies of Germany - Le Bourget line - [1250 pts]

    # ++ Reinforced Platoon ++ [1072 pts]
    ## Theatre Selector and Utility
    Theatre Selector: 1944: Normandy (Armies of Germany)

    ## Headquarters [175 pts]
    Officer [75 pts]:
    • 1x Oberleutnant (First Lieutenant) [75 pts]: Pistol, Regular [75 pts]
    Forward Observer [100 pts]:
    • 1x Artillery Forward Observer [100 pts]: Regular [100 pts], Rifle

    ## Compulsory Units [244 pts]
    Fallschirmjaeger Squad (Late War) [172 pts]: 2x LMG [40 pts], 2x SMG [6 pts], Stubborn
    • 1x Veteran NCO [14 pts]: Rifle
    • 8x Veteran Soldier [112 pts]: Rifle
    Heer Infantry Squad [72 pts]: Anti-tank Grenades [12 pts]
    • 1x Regular NCO [10 pts]: Rifle
    • 5x Regular Soldier [50 pts]: Rifle

    ## Infantry Support [75 pts]
    Mortar Team [75 pts]:
    • 1x Heavy Mortar Team [75 pts]: Regular [65 pts], Spotter [10 pts]

    ## Tanks and SP Guns [474 pts]
    Panzer VI Ausf. H 'Tiger' [474 pts]: Coaxial MMG, Forward facing hull mounted MMG, Turret-mounted super heavy AT gun, Veteran [474 pts]

    ## Transports and Tows [104 pts]
    SdKfz 251/1 Half-Track ' Hanomag' [104 pts]: Pintle-Mounted MMG (Forward Arc), Pintle-mounted MMG (Rear Arc)(15pts) [15 pts], Regular [89 pts]

    Created with newrecruit.eu v34.88
  side: german
  units:
  - german-first-lieutenant regular
  - german-artillery-observer regular
  - fallschirmjaeger-squad-late veteran 9 lmg=2 smg=2
  - heer-infantry-squad regular 6 anti-tank-grenades
  - german-heavy-mortar regular spotter
  - tiger-i veteran
  - sdkfz-251-1 regular rear-mmg
  total: 1072
  agreed_points: 1250
  selector: normandy-1944
