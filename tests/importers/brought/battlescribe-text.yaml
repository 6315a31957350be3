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
