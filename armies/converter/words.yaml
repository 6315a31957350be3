# What BSData's names mean in Rivoli. Case, spaces and punctuation make no difference.

# Its weapon profiles, and the words by which an entry with no profile names one.
weapons:
  rifle: [Rifle]
  carbine: [Carabine]
  pistol: [Pistol]
  smg: [Submachine Gun (SMG), SMG]
  shotgun: [Shotgun]
  assault-rifle: [Assault Rifle]
  lmg: [Light Machine Gun (LMG), Light Machine Gun, LMG]
  mmg: [Medium Machine Gun (MMG), Medium Machine Gun, MMG]
  hmg: [Heavy Machine Gun (HMG), Heavy Machine Gun, HMG]
  light-autocannon: [Light automatic cannon, Light autocannon]
  heavy-autocannon: [Heavy automatic cannon, Heavy autocannon]
  anti-tank-rifle: [Anti-tank rifle, AT rifle]
  panzerbuechse-41: [Panzerbüchse]
  low-velocity-light-at-gun: [Low velocity light AT gun]
  light-at-gun: [Light AT gun, Light anti-tank gun]
  medium-at-gun: [Medium AT gun, Medium anti-tank gun]
  heavy-at-gun: [Heavy AT gun, Heavy anti-tank gun]
  super-heavy-at-gun: [Super-heavy AT gun, Super-heavy anti-tank gun]
  light-howitzer: [Light howitzer]
  medium-howitzer: [Medium howitzer]
  heavy-howitzer: [Heavy howitzer]
  light-mortar: [Light mortar]
  medium-mortar: [Medium mortar]
  heavy-mortar: [Heavy mortar]
  multiple-rocket-launcher: [Multiple rocket launcher]
  panzerfaust: [Panzerfaust]

# An entry named for one weapon of a line is that weapon, even if it links the profile of another.
like_weapons:
  - [mmg, hmg]
  - [heavy-mortar, multiple-rocket-launcher]

# The rule that an option of this name gives, where it links none.
option_rules:
  motorbikes: [Motorcycles, Motorbikes]
  cavalry: [Horses, Horse]
  gun-shield: [Gun shield]
  tank-hunters: [Anti-tank Grenades, Anti-tank Grenades/Molotov Cocktails]
  culin-hedgerow-cutter: [Culin Hedgerow Cutter]
  recon-troops: [Recon Troops]

# A squad pays for each man to have one of these.
priced_per_man: [tank-hunters, tough-fighters, stubborn, fanatics]

# Rules that stand for another weapon's profile.
weapon_changes:
  75MM AT-gun: {medium-at-gun: medium-at-gun-75mm}
  HE (2"): {medium-at-gun: medium-at-gun-75mm}
  Low Velocity: {light-at-gun: low-velocity-light-at-gun}
  Multiple Launcher: {heavy-mortar: multiple-rocket-launcher}

# What players say for these words of a unit's name.
short_names:
  Light Machine Gun: LMG
  Medium Machine Gun: MMG
  Heavy Machine Gun: HMG
  Submachine Gun: SMG

# A man carries one of these as well as his own weapon.
extra_weapons: [panzerfaust, luftfaust, sturmpistole, vb-launcher, molotov]

gun_classes:
  low-velocity-light-at-gun: light-at
  light-at-gun: light-at
  panzerbuechse-41: light-at
  medium-at-gun: medium-at
  medium-at-gun-75mm: medium-at
  heavy-at-gun: heavy-at
  super-heavy-at-gun: super-heavy-at
  light-howitzer: light-howitzer
  multiple-rocket-launcher: light-howitzer
  medium-howitzer: medium-howitzer
  heavy-howitzer: heavy-howitzer
  light-autocannon: light-aa
  heavy-autocannon: heavy-aa

# Rivoli keeps these in a unit's other figures.
not_rules: [Crew, Loader, Co-axial Weapon, Transport, Morale bonus, You men snap into action, Officers,
  75MM AT-gun, Low Velocity, Armoured Platoon]

# Rules that Rivoli has under another name.
rules:
  Armoured Skirts: schurzen
  Cullin Hedgerow Cutter: culin-hedgerow-cutter
  Medics: medic
  One-Shot Weapon: one-shot
  Panzerbüchse: squeeze-bore
  Weak Side Armour: thin-sides

# By a word of an officer's name. The sources are in docs/sources.md.
ranks:
  Second Lieutenant: {bonus: 1, range: 6, orders: 1}
  First Lieutenant: {bonus: 2, range: 6, orders: 2}
  Captain: {bonus: 3, range: 12, orders: 3}
  Major: {bonus: 4, range: 12, orders: 4}

# Army rules that go on units' profiles too, with the keys of their `special` rule. `except_having` leaves out
# the units that have one of those special rules.
on_units:
  Hitler's Buzzsaw: {text: Its machine guns have Hitler's Buzz Saw., except_having: [german-italian-mmg]}
  Initiative Training: {text: Its squads have Initiative Training., kinds: [squad]}
  Blitzkrieg: {text: Its officers have Blitzkrieg., kinds: [officer]}
  Fire And Manoeuvre: {text: Its infantry have Fire and Manoeuvre., kinds: [officer, observer, squad, team]}
  Modern Comunication: {text: Its units have Modern Communications.}
  Local Area Knowledge: {text: Its reserves have Local Area Knowledge.}
  Death Before Dsihonour: {text: All its units are Fanatics., special_rule: fanatics}

# Army rules under which everyone rides.
mounted_by: [Must be Mobile, Motorized Infantry]

# The rules of every armoured platoon.
tank_war:
  - kind: grant
    text: One armoured vehicle in the platoon must be its command vehicle.
    source: Tank War (community data)
    kinds: [armoured-car, tank, self-propelled]
    option: command-vehicle
    min: 1
    count: 1
  - &commander
    kind: grant
    text: The command vehicle may carry a platoon, company or battalion commander.
    source: Tank War (community data)
    kinds: [armoured-car, tank, self-propelled]
    option: armoured-platoon-commander
  - {<<: *commander, option: armoured-company-commander}
  - {<<: *commander, option: armoured-battalion-commander}
