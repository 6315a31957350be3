# The supplement's dice tables: its figures as printed, in Rivoli's words. docs/table-aids.md explains the keys.

tank-trap:
  name: Crossing a tank trap
  summary: A tracked vehicle tries a ditch, barricade or other trap. Wheels and half-tracks can't cross.
  source: &source Liberation of Paris, pp. 4–6
  rules: [tank-traps, anti-tank-emplacements, barricades, dug-in, fences]
  questions:
    damage:
      name: Damage value
      default: "9"
      choices:
        7-8: {name: 7+ or 8+, modifier: -1, term: damage value}
        "9": {name: 9+}
        10-11: {name: 10+ or 11+, modifier: 1, term: damage value}
    crew: &crew
      name: Crew
      default: regular
      choices:
        inexperienced: {name: Inexperienced, modifier: -1, term: inexperienced crew}
        regular: {name: Regular}
        veteran: {name: Veteran, modifier: 1, term: veteran crew}
    obstacle:
      name: Obstacle
      choices:
        ditch: {name: "Ditch, gun pit, redoubt or wall"}
        bocage: {name: Bocage, modifier: 1, term: bocage}
        barricade: {name: Barricade or Belgian gate, modifier: -2, term: barricade or gate}
        hedgehogs: {name: Hedgehogs or dragon's teeth, modifier: -3, term: hedgehogs or teeth}
    hung-up:
      name: Hung up last turn
      tick: {modifier: 1, term: hung up last turn}
  outcomes:
    dead-stop:
      name: Dead stop
      short: Stop
      high: 1
      text: It halts and takes Minimum Damage. Unless that immobilises it, it may roll again next turn.
    stuck:
      name: Stuck
      low: 2
      high: 2
      text: It gets no further, and may roll again next turn.
    hung-up:
      name: Hung up
      short: Hung
      low: 3
      high: 4
      text: >-
        It is caught on top. A hit from the front on a natural 6 counts against its rear armour. Next turn's roll
        gets a further +1.
    crosses:
      name: Crosses
      short: Cross
      low: 5
      high: 6
      text: It is over the obstacle.
  oddities:
    - The printed table stops at 6, though the modifiers can make 10. Rivoli reads a higher total as 5–6.
    - The +1 for being hung up is not said to build up from turn to turn, so Rivoli counts it once.
    - &minimum The supplement doesn't say what Minimum Damage is. Agree on it before the game.

rubble:
  name: A tank crossing rubble
  summary: A tank drives into the ruins of a building. Infantry don't roll.
  source: *source
  rules: [rubble, city-fighting]
  questions:
    tank:
      name: Tank
      choices:
        light-medium: {name: Light or medium, modifier: -1, term: light or medium tank}
        heavy: {name: Heavy or super-heavy, modifier: -2, term: heavy or super-heavy tank}
        other: {name: "Neither, as a tankette"}
    crew: *crew
    solid:
      name: "Solid ground, with no cellar"
      tick: {}
  follow_ups:
    distance: {name: Distance, faces: ['1"', '2"', '3"', '4"', '5"', '6"']}
    direction: {name: Direction, faces: [Left, Left, Right, Right, Back, Back]}
  outcomes:
    cellar:
      name: Into a cellar
      short: Lost
      high: 0
      only: {solid: "no"}
      text: The floor gives way, and the tank is destroyed.
    damaged:
      name: Minimum Damage
      short: Harm
      high: 0
      only: {solid: "yes"}
      text: On solid ground it has nowhere to fall, and takes Minimum Damage instead.
    bellied:
      name: Bellied out
      short: Belly
      low: 1
      high: 2
      then: [distance]
      text: It goes D6" and grounds. A hit from the front on a natural 6 counts against its rear armour.
    slides:
      name: Slides
      short: Slide
      low: 3
      high: 4
      then: [direction, distance]
      text: It skids D6" and halts, and may roll again next turn.
    crosses:
      name: Crosses
      short: Cross
      low: 5
      high: 6
      text: Nothing hinders it.
  oddities:
    - >-
      Every class of tank named takes a penalty, and the heaviest the worst, though weight helps at a tank trap. So
      a heavy tank can cross only with a veteran crew, and no inexperienced light or medium tank ever can. It may be
      a misprint; Rivoli keeps the figures as printed.
    - >-
      The printed table stops at 6. Only a veteran vehicle of neither class can make 7, which Rivoli reads as 5–6.
    - *minimum

wire:
  name: Getting through wire
  summary: A unit on foot halted at the wire on an earlier turn, and now takes a Down order to try it.
  source: *source
  rules: [barbed-wire, loose-wire, dug-in]
  natural_one: held
  questions:
    way:
      name: Way through
      choices:
        roll: {name: Roll for it}
        engineers: {name: Engineers, settles: cut}
        volunteer: {name: "Volunteer, on loose wire", settles: bridged}
    attempt:
      name: Turn of trying
      choices:
        "1": {name: 1st}
        "2": {name: 2nd, modifier: 1, term: second turn}
        "3": {name: 3rd, modifier: 2, term: third turn}
        "4": {name: 4th, modifier: 3, term: fourth turn}
        # From here only a natural 1 fails, so a larger bonus changes nothing.
        "5": {name: 5th on, modifier: 4, term: fifth turn or later}
    cutters:
      name: Wire cutters
      tick: {modifier: 2, term: wire cutters}
  outcomes:
    held:
      name: Held up
      short: Held
      high: 5
      text: It stays at the wire, and gets a further +1 next turn. A natural 1 always fails.
    through:
      name: Gets through
      short: Pass
      low: 6
      text: The unit passes the wire.
    cut:
      name: Engineers get through
      text: They need no roll, only the one turn Down.
    bridged:
      name: A volunteer bridges it
      text: On loose wire only. He is lost as a casualty, and the others cross with an Advance that same turn.
  oddities:
    - The rule calls wire impassable to infantry, then gives them this roll. Rivoli takes it to block them until they pass.

crowd-confusion:
  name: Crowd confusion
  summary: An FFI unit is hit with civilians within 3". Roll one die for each hit.
  source: *source
  rules: [crowd-confusion]
  questions:
    hits: {name: Hits, each: Hit, most: 12}
  outcomes:
    fighter:
      name: Hits the FFI
      short: FFI
      totals: [1, 3, 5]
      text: The hit stays on the unit.
    civilian:
      name: Hits a civilian
      short: Civilian
      totals: [2, 4, 6]
      text: The hit moves to a civilian, who counts as inexperienced.

circus-animals:
  name: Stampeding circus animals
  summary: >-
    The animals bolt 12" at the end of each turn. Roll one die for each as it reaches the door. A group that one
    passes through, or within 1" of, loses a model, or two to the elephant.
  source: *source
  rules: [circus-animals]
  questions:
    animals: {name: Animals at the door, each: Animal, most: 6, default: "6"}
  outcomes:
    left: {name: Veers left, short: Left, low: 1, high: 2, text: It turns 45° to the left.}
    straight: {name: Straight on, short: Ahead, low: 3, high: 4, text: It holds its course.}
    right: {name: Veers right, short: Right, low: 5, high: 6, text: It turns 45° to the right.}
