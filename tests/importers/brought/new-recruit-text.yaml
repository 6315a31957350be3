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
