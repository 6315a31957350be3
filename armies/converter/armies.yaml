# What a catalogue doesn't say of itself, by its name. Only `name` is needed.
#
#   name          as in "the Finnish force". Its slug is the side's, the army's and every slug's prefix,
#                 unless `side`, `army` or `prefix` gives another
#   pack          its folder; the country's name if absent
#   book          where its units and selectors are from, if they don't say; the catalogue's name if absent
#   position      among the packs
#   colours       the side's, for light paper and for dark
#   aliases       other names for the side
#   shares        the armies whose units it may already have in Rivoli
#   usual_squads  those that a new platoon starts with, in place of the one that most theatres allow
#   usual_tanks   those that a new armoured platoon starts with, in place of the first by name
#   unit_aliases  by unit: what players call it
#   free          by free entry: the army `rule` that earns it, its `slot`'s name, and the keys of its `free` rule
#   choice        its national choice: the army `rule` that asks for it, the `text`, each entry's special rule
#                 (the default first), and the `qualities` of the troops that have it,
#                 unless they have a rule in `except_having`
#   rules         by army rule: the rules that come with it
#   rules_without by army rule: the rules of the platoons that lack it
#   offers        by army rule: an `option` that it offers to the infantry of some `qualities`
#   on_units      by army rule: in place of its line in `words.yaml`
#   preferences   for the generator, as in docs/catalogue.md
#
# The sources of the free units and the choices are in docs/sources.md.

Armies of Germany:
  name: German
  position: 10
  usual_tanks: ['Panzer IV Ausf G, H, J', 'Panzer III Ausf H, J']
  shares: [german]
  usual_squads: [Heer Infantry Squad, Heer Grenadier Squad, Volks Grenadier Squad, Fallschirmjäger Squad (Early War)]
  unit_aliases:
    Hetzer: [Jagdpanzer 38(t)]
    Volks Grenadier Squad: [Volksgrenadiers]
    Panzer Grenadier Squad: [Panzergrenadiers]
    Heer Pioneer Squad: [Pioneer Squad]

Armies of the United States:
  name: American
  position: 11
  usual_tanks: [M4 Sherman 75MM]
  colours: ['#4f5a1c', '#c2cf7e']
  aliases: [United States, USA, US, Americans, America]
  usual_squads: [Infantry Squad (Late-War), Infantry Squad (Early/Mid-War), Paratrooper Squad (Late War),
    Paratrooper Squad]
  preferences:
    prefer: [american-infantry-squad-late-war, american-m4-sherman-75mm, american-m4a1-a2-a3-a4-sherman-75mm, american-m4a1-a2-a3-sherman-76mm,
      american-m10-tank-destroyer, american-m18-hellcat, american-m8-greyhound, american-57mm-at-gun-m1]
    options: {automatic-rifle: 2}
  unit_aliases:
    Infantry Squad (Late-War): [Infantry Squad, Rifle Squad]
    Infantry Squad (Early/Mid-War): [Rifle Squad (Early/Mid-War)]
    Paratrooper Squad: [Airborne Squad]
    Major: [Major]
    Medium Machine Gun Team: [M1919, M1917, Browning MMG]
    Heavy Machine Gun Team: [M2 Browning]
    Light Mortar Team: [60mm Mortar]
    Medium Mortar Team: [81mm Mortar]
    Heavy Mortar Team: [4.2-inch Mortar]
    Light Artillery: [75mm Howitzer, 75mm Pack Howitzer, Pack Howitzer]
    Medium Artillery: [105mm Howitzer]
    Heavy Artillery: [155mm Howitzer, Long Tom]
    M4 Sherman 75MM: [Sherman, M4 Sherman, Sherman 75]
    M4A1/A2/A3 Sherman 76MM: [Sherman 76, M4A3 76mm, Easy Eight]
    M4 Sherman 105MM Howitzer: [Sherman 105]
    M5/M5A1 Stuart: [M5 Stuart, M5A1 Stuart]
    M3 Half-track: [Half-track]
    2 1/2 Ton Truck: [Deuce and a Half, GMC Truck]
    1 1/2 Ton Truck: [Truck]

Armies of Great Britain:
  name: British
  position: 12
  usual_tanks: [Cromwell, Crusader II & IICS]
  colours: ['#77501c', '#e0bb7f']
  aliases: [Great Britain, Britain, UK, Commonwealth]
  usual_squads: [Infantry Section (Mid/Late-War), Infantry Section (Late-War), Infantry Section (Early War)]
  free:
    Forward Observer:
      text: 'Artillery Support: a British army has one free regular artillery observer.'
  choice:
    rule: National Characteristic
    text: A British army chooses one National Characteristic.
    qualities: [regular, veteran]
    except_having: [british-discipline, british-faugh-a-ballagh]
    rules:
      Up and 'at 'em: british-up-and-at-em
      Blood curdling charge: british-blood-curdling-charge
      Tough as boots: british-tough-as-boots
      Rapid Fire: british-rapid-fire
      Vengeance: british-vengeance
  preferences:
    prefer: [british-cromwell, british-sherman-ii-iii-v, british-sherman-ic-ic-hybrid-vc-firefly, british-churchill-mk-iii-and-iv,
      british-churchill-vii-viii, british-crusader-ii-iics, british-matilda-ii-iic, british-valentine-i-viia, british-qf-6-pdr,
      british-light-artillery, british-piat-team]
  unit_aliases:
    Infantry Section (Mid/Late-War): [Infantry Section, Rifle Section]
    Infantry Section (Early War): [Rifle Section (Early War)]
    Paratroop Section: [Para Section, Airborne Section, Paratrooper Section]
    Medium Machine Gun Team: [Vickers MMG, Vickers Team]
    Light Mortar Team: [2-inch Mortar]
    Medium Mortar Team: [3-inch Mortar]
    Heavy Mortar Team: [4.2-inch Mortar]
    Light Artillery: [25-pdr, QF 25-pdr, 25-pounder, 25 pounder]
    QF 2-pdr: [2-pdr, 2-pounder, 2 pounder]
    QF 6-pdr: [6-pdr, 6-pounder, 6 pounder]
    QF 17-pdr: [17-pdr, 17-pounder, 17 pounder]
    Artillery Forward Observer: [FOO]
    Free Artillery Forward Observer: [Free FOO]
    Medium Artillery: [4.5-inch Howitzer]
    Heavy Artillery: [5.5-inch Gun, 7.2-inch Howitzer]
    Sherman IC, IC Hybrid, VC Firefly: [Firefly, Sherman Firefly, Sherman VC, Sherman IC]
    Sherman II, III, & V: [Sherman, Sherman II, Sherman III, Sherman V, Sherman 75]
    Sherman IIA & IIIA: [Sherman 76]
    Churchill VII-VIII: [Churchill VII, Churchill VIII]
    Matilda II & IIC: [Matilda II]
    Bren Carrier: [Universal Carrier]

Armies of the Soviet Union:
  name: Soviet
  position: 13
  usual_tanks: [T-34 Medium Tank]
  colours: ['#96231f', '#f0a29b']
  aliases: [Soviet Union, USSR, Russian, Russia, Red Army, Soviets]
  free:
    Rifle Squad:
      text: 'Quantity Has a Quality All of Its Own: a Soviet army has one free inexperienced rifle squad.'
  preferences:
    prefer: [soviet-t-34-medium-tank, soviet-t-34-85-medium-tank, soviet-kv-1-heavy-tank, soviet-is-2-heavy-tank, soviet-su-76, soviet-su-85,
      soviet-t-26b-light-tank, soviet-bt-5-and-bt-7-light-tank, soviet-zis-3-divisional-gun, soviet-anti-tank-rifle-team]
  unit_aliases:
    Rifle Squad: [Infantry Squad]
    Medium Machine Gun Team: [Maxim, Maxim MMG]
    Heavy Machine Gun Team: [DShK]
    Anti-Tank Rifle Team: [PTRD, PTRS]
    Light Mortar Team: [50mm Mortar]
    Medium Mortar Team: [82mm Mortar]
    Heavy Mortar Team: [120mm Mortar]
    Medium Artillery: [122mm Howitzer]
    Heavy Artillery: [152mm Howitzer]
    T-34 Medium Tank: [T-34/76]
    Lend-Lease M4A1/A2/A3/A4 Sherman 75MM: [Sherman, Sherman 75]
    Lend-Lease M4A1/A2/A3 Sherman 76MM: [Sherman 76]

Armies of Imperial Japan:
  name: Japanese
  pack: japan
  position: 14
  usual_tanks: [Type 97 Chi-Ha Medium Tank]
  colours: ['#7d2c5a', '#e8a6cb']
  aliases: [Japan, Imperial Japan, IJA]
  usual_squads: [IJA Infantry Squad, IJA Teishin Shudan Paratrooper Squad, SNLF Rikusentai Paratrooper Squad]
  preferences:
    prefer: [japanese-type-95-ha-go-light-tank, japanese-type-97-chi-ha-medium-tank, japanese-type-97-kai-shinhoto-chi-ha-medium-tank,
      japanese-type-92-70mm-infantry-gun, japanese-type-1-47mm-at-gun, japanese-suicide-anti-tank-team]
  unit_aliases:
    IJA Infantry Squad: [Infantry Squad, Rifle Squad]
    IJA Grenadier Squad: [Grenadier Squad, Knee Mortar Squad]
    Light Mortar Team: [Knee Mortar]
    Medium Mortar Team: [81mm Mortar]
    Suicide Anti-tank Team: [Lunge Mine]
    Type 97-Kai Shinhoto Chi-Ha Medium Tank: [Shinhoto Chi-Ha, Chi-Ha Kai]

Armies of Italy:
  name: Italian
  position: 15
  usual_tanks: [M13/40 Medium Tank]
  book: Armies of Italy and the Axis
  colours: ['#17614b', '#88d3b8']
  aliases: [Italy, Italians, Regio Esercito]
  choice:
    text: An Italian army uses the national rules of one book.
    rules:
      Armies of Italy and the Axis: italian-rules-armies-of-italy
      Western Desert: italian-rules-western-desert
      Soft Underbelly: italian-rules-soft-underbelly
      Case Blue: italian-rules-case-blue
  rules:
    Credere, Obbedire Combatere:
      - kind: choice
        text: With the Case Blue rules, an army chooses Credere, Obbedire or Combattere.
        choices: [italian-credere, italian-obbedire, italian-combattere]
      - kind: special
        text: Its regular headquarters are Fanatics.
        kinds: [officer, medic, observer]
        qualities: [regular]
        special_rule: fanatics
        if_chosen: italian-credere
      - kind: special
        text: Its M Battalion squads are Fanatics.
        units: [italian-blackshirts-m-battalion-squad]
        special_rule: fanatics
        if_chosen: italian-credere
      - kind: special
        text: Its Alpini squads are Stubborn.
        units: [italian-alpini-squad-case-blue]
        special_rule: stubborn
        if_chosen: italian-obbedire
      - kind: special
        text: Its Bersaglieri squads have Combattere.
        units: [italian-bersaglieri-squad-case-blue]
        special_rule: italian-combattere
        if_chosen: italian-combattere
  preferences:
    prefer: [italian-m13-40-medium-tank, italian-m14-41-medium-tank, italian-semovente-75-18, italian-autoblinda-41-ab41, italian-47-32-elefantino]
  unit_aliases:
    Infantry Section: [Rifle Section]
    Medium Machine Gun Team: [Breda MMG]
    Light Mortar Team: [Brixia, Brixia Mortar, 45mm Mortar]
    Medium Mortar Team: [81mm Mortar]

Armies of France:
  name: French
  position: 16
  usual_tanks: [Somua S35]
  book: Armies of France and the Allies
  shares: [free-french]
  usual_squads: [Infantry Section]
  free:
    Forward Artillery Doctrine:
      rule: Forward Artillery Doctrine
      slot: Free gun
      text: 'Forward Artillery Doctrine: a French army has one free anti-tank gun or field gun.'
    Inexperienced Infantry Section:
      rule: Hurriedly Conscripted Reserves
      text: 'Hurriedly Conscripted Reserves: three inexperienced infantry sections earn a free copy of the cheapest.'
      needs: {count: 3, units: [Infantry Section]}
      qualities: [inexperienced]
      is_copy: true
    FFI Squad:
      rule: La Resistance
      slot: Free FFI squad
      text: 'La Résistance: two FFI squads earn the army a free one.'
      needs: {count: 2, units: [FFI Squad]}
  offers:
    Sacred Ground:
      qualities: [regular, veteran]
      option: {slug: stubborn, name: Stubborn, cost: 1, per_man: true, adds_rule: stubborn}
  on_units:
    Local Area Knowledge:
      text: Its vehicles have Local Area Knowledge.
      kinds: [armoured-car, tank, self-propelled, transport]
  unit_aliases:
    Char B1 and B1 Bis: [Char B1, Char B1 bis]
    Hotchkiss H35, H38, H39: [Hotchkiss H35, Hotchkiss H39]
    Renault R35 and R40: [Renault R35]

Partisans:
  name: Partisan
  side: french
  army: ffi
  position: 17
  book: Armies of France and the Allies
  shares: [ffi]
  rules:
    Captured and Recaptured:
      - kind: bar-special
        text: A French-built tank is not Unreliable.
        units: [ffi-captured-r35, ffi-captured-hotchkiss, ffi-captured-somua]
        special_rule: unreliable
  rules_without:
    Captured and Recaptured:
      - kind: quality
        text: A captured vehicle is inexperienced.
        kinds: [tank, self-propelled]
        qualities: [inexperienced]
      - kind: special
        text: A captured vehicle is Unreliable.
        kinds: [tank, self-propelled]
        special_rule: unreliable
        except_having: [unreliable]

Armies of Australia: {name: Australian}
Armies of Belgium: {name: Belgian}
Armies of Bulgaria: {name: Bulgarian}
Armies of Canada: {name: Canadian}
Armies of China: {name: Chinese}
Armies of Denmark: {name: Danish}
Armies of Finland: {name: Finnish}
Armies of Greece: {name: Greek}
Armies of Hungary: {name: Hungarian}
Armies of India: {name: Indian}
Armies of New Zeland: {name: New Zealand, pack: new-zealand, aliases: [NZ]}
Armies of Norway: {name: Norwegian}
Armies of Poland: {name: Polish}
Armies of Romania: {name: Romanian}
Armies of Slovakia: {name: Slovak}
Armies of South Africa: {name: South African}
Armies of The Netherlands: {name: Dutch}
