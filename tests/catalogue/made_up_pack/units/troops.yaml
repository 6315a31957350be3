royal-captain:
  name: Royal Captain
  army: royal-army
  kind: officer
  men: {min: 1, max: 1}
  cost: {regular: 11}
  source: stand-in

royal-guards:
  name: Royal Guards
  army: royal-army
  kind: squad
  men: {min: 5, max: 10}
  cost: {regular: 55, veteran: 77}
  extra_man: {regular: 11, veteran: 22}
  weapons: [{weapon: rifle, each_man: true}]
  options:
    lmg: {name: Light machine gun, cost: 22, takes: 2, weapon: lmg, replaces: rifle}
  special_rules: [royal-pride]
  source: stand-in

royal-coach:
  name: Royal Coach
  army: royal-army
  kind: transport
  cost: {regular: 33}
  damage: 6
  movement: wheeled
  seats: 11
  source: stand-in
