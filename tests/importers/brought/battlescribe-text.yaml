grenadiers-with-stug:
  text: |
    ++ Reinforced Platoon (Armies of Germany) [662pts] ++

    + Theatre Selector and Utility +

    Theatre Selector: 1944: Normandy (Armies of Germany)

    + Headquarters +

    Officer [85pts]
    . Oberleutnant (First Lieutenant): Regular, SMG
    . . Regular Soldier: Rifle

    + Compulsory Units +

    Heer Veteran Grenadier Squad [157pts]
    . 2x Assault rifle: 2x Assault rifle
    . 2x LMG: 2x LMG
    . NCO SMG: SMG
    . Veteran NCO: Rifle
    . 7x Veteran Soldier: 7x Rifle

    Heer Infantry Squad [120pts]
    . LMG: LMG
    . Regular NCO: Rifle
    . 9x Regular Soldier: 9x Rifle

    + Infantry Support +

    Mortar Team [60pts]
    . Medium Mortar Team: Regular, Spotter

    + Tanks +

    StuG III F, G, H and IV [240pts]: Casement-mounted forward facing heavy AT gun, MMG with 360 degree arc of fire, Regular, Shurzen armour skirts (G,H)

    ++ Total: [662pts] ++

    Created with BattleScribe (https://battlescribe.net)
  side: german
  units:
    - german-first-lieutenant regular 2
    - heer-veteran-grenadier-squad veteran 8 lmg=2 nco-smg assault-rifle=2
    - heer-infantry-squad regular 10 lmg
    - german-medium-mortar regular spotter
    - stug-iii-f-h regular schuerzen
  total: 662
  selector: normandy-1944

free-french-with-sherman:
  text: |
    +++ Free french with sherman (Bolt Action) [536pts] +++

    ++ Reinforced Platoon (Armies of France) [536pts] ++

    + Theatre Selector and Utility +

    Theatre Selector: Generic Reinforced Platoon

    + Headquarters [50pts] +

    Officer [50pts]
    . Second Lieutenant [50pts]: Regular [50pts]
    . . Pistol: Pistol

    + Compulsory Units [203pts] +

    Infantry Squad(Late-War) [123pts]
    . Regular [123pts]
    . . LMG [20pts]: LMG [20pts]
    . . NCO SMG [3pts]: SMG [3pts]
    . . Regular NCO [10pts]: Rifle
    . . 9x Regular Soldier [90pts]: 9x Rifle

    Infantry Squad(Late-War) [80pts]
    . Regular [80pts]
    . . Regular NCO [10pts]: Rifle
    . . 7x Regular Soldier [70pts]: 7x Rifle

    + Infantry Support [78pts] +

    Bazooka Team [78pts]: Veteran [78pts]

    + Tanks [205pts] +

    M4A1/A2/A3/A4 Sherman 75MM [205pts]: Coaxial MMG, Forward facing hull mounted MMG, M4A2 [10pts], Regular [195pts], Turret-mounted medium AT gun

    ++ Total: [536pts] ++

    Created with BattleScribe (https://battlescribe.net)
  side: french
  units:
    - french-second-lieutenant regular
    - free-french-rifle-squad regular 10 lmg nco-smg
    - free-french-rifle-squad regular 8
    - bazooka-team veteran
    - sherman-75 regular m4a2
  total: 536

us-platoon-with-m10:
  asked: french
  text: |
    ++ Reinforced Platoon (Armies of the United States) [594pts] ++
    + Theatre Selector and Utility +
    Theatre Selector: Generic Reinforced Platoon
    + Headquarters +
    Officer [90pts]
    . First Lieutenant: Veteran
    . . SMG: SMG (Officers)
    + Compulsory Units +
    Infantry Squad (Late-War) [123pts]
    . Regular
    . . Regular NCO
    . . . SMG: SMG
    . . 11x Regular Soldier: 11x M1 Garand rifle
    Infantry Squad (Late-War) [90pts]
    . Regular
    . . Regular NCO
    . . . M1 Garand rifle: M1 Garand rifle
    . . 8x Regular Soldier: 8x M1 Garand rifle
    + Infantry Support +
    Machine Gun Team [50pts]
    . Medium Machine Gun Team: Extra Selection, Regular
    + Tanks +
    M10 Tank Destroyer [205pts]: Pintle-mounted HMG (360°)(25pts), Regular, Turret-mounted heavy AT gun
    + Transports and Tows +
    Jeep [36pts]: Pintle-Mounted MMG (360), Regular
    ++ Total: [594pts] ++
    Created with BattleScribe
  side: french
  units:
    - french-first-lieutenant veteran
    - free-french-rifle-squad regular 12 nco-smg
    - free-french-rifle-squad regular 9
    - m1919-mmg-team regular
    - m10 regular pintle-hmg
    - jeep regular pintle-mmg
  total: 594

security-patrol:
  text: |
    [b]++ Reinforced Platoon (Armies of Germany) [433pts] ++[/b]

    [b]+ Theatre Selector and Utility +[/b]

    Theatre Selector: 1943-44: Anti-Partisan Security Patrol (Armies of Germany)

    [b]+ Headquarters +[/b]

    [b]Officer [50pts][/b]
    . Leutnant (Second Lieutenant): Regular, Rifle

    [b]+ Compulsory Units +[/b]

    [b]Heer Infantry Squad [73pts][/b]
    . NCO SMG: SMG
    . Regular NCO: Rifle
    . 6x Regular Soldier: 6x Rifle

    [b]Heer Infantry Squad [110pts][/b]
    . LMG: LMG
    . Regular NCO: Rifle
    . 8x Regular Soldier: 8x Rifle

    [b]+ Infantry Support +[/b]

    [b]Medium Machine Gun Team [35pts]:[/b] Inexperienced

    [b]Sniper Team [65pts][/b]
    . Sniper Team: Veteran

    [b]+ Armoured Cars +[/b]

    [b]SdKfz 222 Light Armoured Car [100pts]:[/b] Regular
    . Sdkfz 222: Coaxial MMG, Turret-mounted light autocannon

    [b]++ Total: [433pts] ++[/b]

    Created with [url=https://battlescribe.net]BattleScribe[/url]
  side: german
  units:
    - german-second-lieutenant regular
    - heer-infantry-squad regular 7 nco-smg
    - heer-infantry-squad regular 9 lmg
    - german-mmg-team inexperienced
    - german-sniper-team veteran
    - sdkfz-222 regular
  total: 433
  selector: anti-partisan-1943-44

partisans-liberation:
  text: |
    +++ Partisans liberation (Bolt Action) [341pts] +++

    ++ Reinforced Platoon (Partisans) [341pts] ++

    + Theatre Selector and Utility +

    Theatre Selector: 1942-45 Liberation

    + Headquarters +

    Partisan Officer [70pts]
    . Second Lieutenant: Regular
    . . 2x Regular Men: 2x SMG
    . . SMG: SMG (Officers)

    + Compulsory Units +

    Partisan Squad (Late War) [129pts]
    . Regular Leader (NCO)
    . . SMG: SMG
    . 6x Regular Men: 6x Rifle
    . Regular Men with LMG: LMG
    . 2x Regular Men with SMG: 2x SMG

    Inexperienced Partisan Squad [84pts]
    . Inexperienced Leader (NCO): Rifle
    . 11x Inexperienced Men: 11x Rifle

    + Infantry Support +

    Anti-tank Team with PIAT [40pts]: Regular

    + Transports and Tows +

    Civilian Car [18pts]: Inexperienced

    ++ Total: [341pts] ++

    Created with BattleScribe (https://battlescribe.net)
  side: french
  units:
    - ffi-second-lieutenant regular 3
    - ffi-squad regular 10 nco-smg smg=2 lmg
    - ffi-inexperienced-squad inexperienced 12
    - ffi-piat-team regular
    - civilian-car inexperienced
  total: 341
  selector: liberation-1942-45

ss-with-pak:
  text: |
    ++ Reinforced Platoon (Armies of Germany) [475pts] ++

    + Theatre Selector and Utility +

    Theatre Selector: Generic Reinforced Platoon

    + Headquarters [121pts] +

    Officer [91pts]
    . Leutnant (Second Lieutenant) [91pts]: Assault Rifle, Veteran [65pts]
    . . 2x Veteran  Soldier [26pts]: 2x SMG

    Medic Team [30pts]
    . Veteran Medic [30pts]: Pistol

    + Compulsory Units [213pts] +

    Waffen SS Squad (Late War) [120pts]
    . Veteran [120pts]
    . . LMG [20pts]: LMG [20pts]
    . . 3x SMG [9pts]: 3x SMG [9pts]
    . . Veteran NCO [13pts]: Rifle
    . . 6x Veteran Soldier [78pts]: 6x Rifle

    Waffen SS Squad (Late War) [93pts]
    . Regular [93pts]
    . . NCO SMG [3pts]: SMG [3pts]
    . . Regular NCO [10pts]: Rifle
    . . 8x Regular Soldier [80pts]: 8x Rifle

    + Artillery [110pts] +

    75mm PAK 40 [110pts]: Heavy AT gun, Regular [110pts]

    + Transports and Tows [31pts] +

    Truck [31pts]: Inexperienced [31pts]

    ++ Total: [475pts] ++

    Created with BattleScribe (https://battlescribe.net)
  side: german
  units:
    - german-second-lieutenant veteran 3
    - german-medic veteran
    - waffen-ss-squad-late veteran 7 lmg smg=3
    - waffen-ss-squad-late regular 9 nco-smg
    - pak-40 regular
    - german-truck inexperienced
  total: 475

paras-with-puma:
  text: |
    [b]++ Reinforced Platoon (Armies of Germany) [648pts] ++[/b]

    [b]+ Theatre Selector and Utility +[/b]

    Theatre Selector: 1944: Normandy (Armies of Germany)

    [b]+ Headquarters [190pts] +[/b]

    [b]High Ranking Officer [125pts][/b]
    . Hauptmann (Captain) [125pts]: Pistol, Veteran [125pts]

    [b]Officer [65pts][/b]
    . Leutnant (Second Lieutenant) [65pts]: SMG, Veteran [65pts]

    [b]+ Compulsory Units [233pts] +[/b]

    [b]Fallschirmjaeger Squad (Late War) [137pts]:[/b] Stubborn
    . LMG [20pts]: LMG [20pts]
    . NCO Assault rifle [5pts]: Assault rifle [5pts]
    . Veteran NCO [14pts]: Rifle
    . 7x Veteran Soldier [98pts]: 7x Rifle

    [b]Fallschirmjaeger Squad (Late War) [96pts]:[/b] Stubborn
    . 4x SMG [12pts]: 4x SMG [12pts]
    . Veteran NCO [14pts]: Rifle
    . 5x Veteran Soldier [70pts]: 5x Rifle

    [b]+ Infantry Support [65pts] +[/b]

    [b]Flamethrower Team [65pts]:[/b] Flammenwerfer, Veteran [65pts]

    [b]+ Armoured Cars [160pts] +[/b]

    [b]SdKfz 234/2 'PUMA' Heavy Armoured Car [160pts]:[/b] Coaxial MMG, Regular [160pts], Turret-mounted medium AT gun

    [b]++ Total: [648pts] ++[/b]

    Created with [url=https://battlescribe.net]BattleScribe[/url]
  side: german
  units:
    - german-captain veteran
    - german-second-lieutenant veteran
    - fallschirmjaeger-squad-late veteran 8 lmg nco-assault-rifle
    - fallschirmjaeger-squad-late veteran 6 smg=4
    - german-flamethrower-team veteran
    - sdkfz-234-2 regular
  total: 648
  selector: normandy-1944

free-french-with-guns:
  text: |
    ++ Reinforced Platoon (Armies of France) [585pts] ++

    + Theatre Selector and Utility +

    Theatre Selector: Generic Reinforced Platoon

    + Headquarters +

    Forward Observer [100pts]
    . Artillery Forward Observer: Regular, Rifle

    Officer [85pts]
    . First Lieutenant: Regular
    . . Pistol: Pistol
    . . Regular Soldier: SMG

    + Compulsory Units +

    Infantry Squad(Late-War) [93pts]
    . Regular
    . . NCO SMG: SMG
    . . Regular NCO: Rifle
    . . 8x Regular Soldier: 8x Rifle

    Infantry Squad(Late-War) [93pts]
    . Regular
    . . NCO SMG: SMG
    . . Regular NCO: Rifle
    . . 8x Regular Soldier: 8x Rifle

    + Infantry Support +

    Mortar Team [40pts]
    . Light Mortar Team: Regular

    + Artillery +

    57mm AT-Gun M1 [75pts]: Medium AT gun, Regular

    + Transports and Tows +

    M3 Half-track [99pts]: Pintle-Mounted HMG (360), Regular

    ++ Total: [585pts] ++

    Created with BattleScribe (https://battlescribe.net)
  side: french
  units:
    - french-artillery-observer regular
    - french-first-lieutenant regular 2
    - free-french-rifle-squad regular 9 nco-smg
    - free-french-rifle-squad regular 9 nco-smg
    - french-light-mortar regular
    - at-gun-57mm regular
    - m3-half-track regular
  total: 585

bs-paras-item-prices-3:
  text: |
    +++ Sunday game (Bolt Action) [750pts] +++

    ++ Reinforced Platoon (Armies of Germany) [750pts] ++

    + Theatre Selector and Utility +

    Theatre Selector: 1944: Normandy (Armies of Germany)

    + Headquarters [116pts] +

    Officer [116pts]
    . Oberleutnant (First Lieutenant) [116pts]: SMG, Veteran [90pts]
    . . 2x Veteran  Soldier [26pts]: 2x Rifle

    + Compulsory Units [314pts] +

    Fallschirmjaeger Squad (Late War) [172pts]: Stubborn
    . 2x LMG [40pts]: 2x LMG [40pts]
    . 2x SMG [6pts]: 2x SMG [6pts]
    . Veteran NCO [14pts]: Rifle
    . 8x Veteran Soldier [112pts]: 8x Rifle

    Heer Veteran Grenadier Squad [142pts]
    . 3x Assault rifle [15pts]: 3x Assault rifle [15pts]
    . LMG [20pts]: LMG [20pts]
    . NCO SMG [3pts]: SMG [3pts]
    . Veteran NCO [13pts]: Rifle
    . 7x Veteran Soldier [91pts]: 7x Rifle

    + Infantry Support [75pts] +

    Mortar Team [75pts]
    . Heavy Mortar Team [75pts]: Regular [65pts], Spotter [10pts]

    + Tanks and SP Guns [245pts] +

    Panzer IV AUSF G, H, J [245pts]: Coaxial MMG, Forward facing hull mounted MMG, Regular [235pts], Shurzen armour skirts [10pts], Turret-mounted heavy AT gun

    ++ Total: [750pts] ++

    Created with BattleScribe (https://battlescribe.net)
  side: german
  units:
  - german-first-lieutenant veteran 3
  - fallschirmjaeger-squad-late veteran 9 lmg=2 smg=2
  - heer-veteran-grenadier-squad veteran 8 assault-rifle=3 lmg nco-smg
  - german-heavy-mortar regular spotter
  - panzer-iv-g-h-j regular schuerzen
  total: 750
  selector: normandy-1944
bs-ss-markdown-3:
  text: |
    **++ Reinforced Platoon (Armies of Germany) [688pts] ++**

    **+ Theatre Selector and Utility +**

    **Theatre Selector**: 1944: Normandy (Armies of Germany)

    **+ Headquarters +**

    **Officer [60pts]**
    . Leutnant (Second Lieutenant): Assault Rifle, Regular
    . . Regular Soldier: Rifle

    **High Ranking Officer [110pts]**
    . Hauptmann (Captain): Regular, SMG

    **+ Compulsory Units +**

    **Waffen SS Squad (Late War) [114pts]**
    . Veteran
    . . LMG: LMG
    . . NCO SMG: SMG
    . . Veteran NCO: Rifle
    . . 6x Veteran Soldier: 6x Rifle

    **Heer Grenadier Squad [75pts]**
    . NCO Assault rifle: Assault rifle
    . Regular NCO: Rifle
    . 6x Regular Soldier: 6x Rifle

    **+ Infantry Support +**

    **Sniper Team [65pts]**
    . Sniper Team: Veteran

    **+ Armoured Cars +**

    **SdKfz 234/2 'PUMA' Heavy Armoured Car [160pts]**: Coaxial MMG, Regular, Turret-mounted medium AT gun

    **+ Transports and Tows +**

    **SdKfz 251/1 Half-Track ' Hanomag' [104pts]**: Pintle-Mounted MMG (Forward Arc), Pintle-mounted MMG (Rear Arc)(15pts), Regular

    **++ Total: [688pts] ++**

    Created with [BattleScribe](https://battlescribe.net)
  side: german
  units:
  - german-second-lieutenant regular 2
  - german-captain regular
  - waffen-ss-squad-late veteran 7 lmg nco-smg
  - heer-grenadier-squad regular 7 nco-assault-rifle
  - german-sniper-team veteran
  - sdkfz-234-2 regular
  - sdkfz-251-1 regular rear-mmg
  total: 688
  selector: normandy-1944
bs-us-tank-destroyer-3:
  asked: french
  text: |
    +++ Sunday game (Bolt Action) [714pts] +++

    ++ Reinforced Platoon (Armies of the United States) [714pts] ++

    + Headquarters [65pts] +

    Officer [65pts]
    . Second Lieutenant [65pts]: Pistol, Veteran [65pts]

    + Compulsory Units [184pts] +

    Infantry Squad (Late-War) [93pts]
    . Regular [93pts]
    . . Regular NCO [13pts]: SMG [3pts]
    . . 8x Regular Soldier [80pts]: 8x M1 Garand rifle

    Infantry Squad (Late-War) [91pts]
    . Veteran [91pts]
    . . Veteran NCO [13pts]: M1 Garand rifle
    . . 6x Veteran Soldier [78pts]: 6x M1 Garand rifle

    + Infantry Support [50pts] +

    Machine Gun Team [50pts]
    . Medium Machine Gun Team [50pts]: Regular [50pts]

    + Artillery [75pts] +

    57mm AT-Gun M1 [75pts]: Medium AT gun, Regular [75pts]

    + Tanks and SP Guns [241pts] +

    M10 Tank Destroyer [241pts]: Pintle-mounted HMG (360°)(25pts) [25pts], Turret-mounted heavy AT gun, Veteran [216pts]

    + Transports and Tows [99pts] +

    M3 Half-track [99pts]: Pintle-Mounted HMG (360), Regular [99pts]

    ++ Total: [714pts] ++

    Created with BattleScribe (https://battlescribe.net)
  side: french
  units:
  - french-second-lieutenant veteran
  - free-french-rifle-squad regular 9 nco-smg
  - free-french-rifle-squad veteran 7
  - m1919-mmg-team regular
  - at-gun-57mm regular
  - m10 veteran pintle-hmg
  - m3-half-track regular
  total: 714
bs-police-item-prices-3:
  text: |
    +++ Sunday game (Bolt Action) [262pts] +++

    ++ Reinforced Platoon (Partisans) [262pts] ++

    + Theatre Selector and Utility +

    Theatre Selector: 1942-45 Liberation

    + Headquarters [60pts] +

    Officer [60pts]
    . First Lieutenant [60pts]: Pistol, Inexperienced [60pts]

    + Compulsory Units [167pts] +

    Paris Police Prefecture Squad [56pts]
    . Inexperienced Leader (NCO) [7pts]: Rifle
    . 7x Inexperienced Men [49pts]: 7x Rifle

    Guerrilla Fighters [111pts]
    . Veteran Leader (NCO) [13pts]: Rifle
    . 5x Veteran Men [65pts]: 5x Rifle
    . Veteran Men with LMG [33pts]: LMG [20pts]

    + Infantry Support [35pts] +

    Sniper Team [35pts]: Inexperienced [35pts]

    ++ Total: [262pts] ++

    Created with BattleScribe (https://battlescribe.net)
  side: french
  units:
  - ffi-first-lieutenant inexperienced
  - paris-police-squad inexperienced 8
  - ffi-guerrilla-squad veteran 7 lmg
  - ffi-sniper-team inexperienced
  total: 262
  selector: liberation-1942-45

bs-french-sherman-3:
  text: |
    +++ Sunday game (Bolt Action) [592pts] +++

    ++ Reinforced Platoon (Armies of France) [592pts] ++

    + Theatre Selector and Utility +

    Theatre Selector: 1944-45: Free French in Europe (Battle of the Bulge)

    + Headquarters +

    Officer [75pts]
    . First Lieutenant: SMG, Regular

    Medic Team [23pts]
    . Medic: Pistol, Regular

    + Compulsory Units +

    Infantry Squad(Late-War) [83pts]
    . Regular
    . . NCO SMG: SMG
    . . Regular NCO: Rifle
    . . 7x Regular Soldier: 7x Rifle

    Infantry Squad(Late-War) [120pts]
    . Regular
    . . LMG: LMG
    . . Regular NCO: Rifle
    . . 9x Regular Soldier: 9x Rifle

    + Infantry Support +

    Bazooka Team [60pts]: Regular

    + Tanks and SP Guns +

    M4A1/A2/A3/A4 Sherman 75MM [195pts]: Coaxial MMG, Forward facing hull mounted MMG, Regular, Turret-mounted medium AT gun

    + Transports and Tows +

    Jeep [36pts]: Pintle-Mounted MMG (360), Regular

    ++ Total: [592pts] ++

    Created with BattleScribe (https://battlescribe.net)
  side: french
  units:
  - french-first-lieutenant regular
  - french-medic regular
  - free-french-rifle-squad regular 8 nco-smg
  - free-french-rifle-squad regular 10 lmg
  - bazooka-team regular
  - sherman-75 regular
  - jeep regular pintle-mmg
  total: 592
bs-partisans-no-footer-3:
  text: |
    ++ Reinforced Platoon (Partisans) [315pts] ++

    + Theatre Selector and Utility +

    Theatre Selector: 1942-45 Liberation

    + Headquarters +

    Officer [50pts]
    . Second Lieutenant: SMG, Regular

    + Compulsory Units +

    Partisan Squad (Late War) [112pts]
    . Regular Leader (NCO): SMG
    . 6x Regular Men: 6x Rifle
    . 3x Regular Men with SMG: 3x SMG

    Inexperienced Partisan Squad [90pts]
    . Inexperienced Leader (NCO): Rifle
    . 9x Inexperienced Men: 9x Rifle
    . 2x Inexperienced Men with SMG: 2x SMG

    + Infantry Support +

    Anti-tank Team with PIAT [40pts]: Regular

    + Transports and Tows +

    Civilian Car [23pts]: Regular
  side: french
  units:
  - ffi-second-lieutenant regular
  - ffi-squad regular 10 nco-smg smg=3
  - ffi-inexperienced-squad inexperienced 12 smg=2
  - ffi-piat-team regular
  - civilian-car regular
  total: 315
  selector: liberation-1942-45
bs-security-twins-3:
  text: |
    ++ Reinforced Platoon (Armies of Germany) [523pts] ++

    + Theatre Selector and Utility +

    Theatre Selector: 1943-44: Anti-Partisan Security Patrol (Armies of Germany)

    + Headquarters [75pts] +

    Officer [75pts]
    . Oberleutnant (First Lieutenant) [75pts]: Pistol, Regular [75pts]

    + Compulsory Units [282pts] +

    Heer Infantry Squad [123pts]
    . LMG [20pts]: LMG [20pts]
    . NCO SMG [3pts]: SMG [3pts]
    . Regular NCO [10pts]: Rifle
    . 9x Regular Soldier [90pts]: 9x Rifle

    Heer Infantry Squad [123pts]
    . LMG [20pts]: LMG [20pts]
    . NCO SMG [3pts]: SMG [3pts]
    . Regular NCO [10pts]: Rifle
    . 9x Regular Soldier [90pts]: 9x Rifle

    Osttruppen Squad [36pts]: 8x Inexperienced Soldier [32pts], Shirkers
    . Inexperienced NCO [4pts]: Rifle

    + Infantry Support [65pts] +

    Medium Machine Gun Team [65pts]: Veteran [65pts]

    + Artillery [70pts] +

    Medium Artillery [70pts]: Inexperienced [60pts], Medium howitzer, Spotter [10pts]

    + Transports and Tows [31pts] +

    Truck [31pts]: Inexperienced [31pts]

    ++ Total: [523pts] ++

    Created with BattleScribe (https://battlescribe.net)
  side: german
  units:
  - german-first-lieutenant regular
  - heer-infantry-squad regular 10 lmg nco-smg
  - heer-infantry-squad regular 10 lmg nco-smg
  - osttruppen-squad inexperienced 9
  - german-mmg-team veteran
  - german-medium-howitzer inexperienced spotter
  - german-truck inexperienced
  total: 523
  selector: anti-partisan-1943-44
bs-tiger-forum-code-3:
  text: |
    [b]++ Reinforced Platoon (Armies of Germany) [941pts] ++[/b]

    [b]+ Theatre Selector and Utility +[/b]

    [b]Theatre Selector[/b]: Generic Reinforced Platoon

    [b]+ Headquarters +[/b]

    [b]Officer [60pts][/b]
    . Leutnant (Second Lieutenant): Assault Rifle, Regular
    . . Regular Soldier: Rifle

    [b]Forward Observer [100pts][/b]
    . Artillery Forward Observer: Regular, Rifle

    [b]+ Compulsory Units +[/b]

    [b]Heer Infantry Squad [72pts][/b]: Anti-tank Grenades
    . Regular NCO: Rifle
    . 5x Regular Soldier: 5x Rifle

    [b]Heer Grenadier Squad [75pts][/b]
    . NCO Assault rifle: Assault rifle
    . Regular NCO: Rifle
    . 6x Regular Soldier: 6x Rifle

    [b]+ Infantry Support +[/b]

    [b]Flamethrower Team [50pts][/b]: Flammenwerfer, Regular

    [b]+ Artillery +[/b]

    [b]75mm PAK 40 [110pts][/b]: Heavy AT gun, Regular

    [b]+ Tanks and SP Guns +[/b]

    [b]Panzer VI Ausf. H 'Tiger' [474pts][/b]: Coaxial MMG, Forward facing hull mounted MMG, Turret-mounted super heavy AT gun, Veteran

    [b]++ Total: [941pts] ++[/b]

    Created with [url=https://battlescribe.net]BattleScribe[/url]
  side: german
  units:
  - german-second-lieutenant regular 2
  - german-artillery-observer regular
  - heer-infantry-squad regular 6 anti-tank-grenades
  - heer-grenadier-squad regular 7 nco-assault-rifle
  - german-flamethrower-team regular
  - pak-40 regular
  - tiger-i veteran
  total: 941
