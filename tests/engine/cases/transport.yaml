# Who rides in what.

# Riding

a squad in a bus:
  expect: {codes: []}
  platoons:
    - sicherung-zug: [*sicherung, heer-infantry-squad men=10 in=b, bus id=b]

a squad in another platoon's truck:
  expect: {codes: [cannot-carry]}
  platoons:
    - sicherung-zug: [*sicherung, heer-infantry-squad in=t]
    - sicherung-zug: [*sicherung, german-truck id=t]

a gun behind another platoon's truck:
  expect: {codes: [cannot-carry]}
  platoons:
    - sicherung-zug: [*sicherung, pak-36 in=t]
    - sicherung-zug: [*sicherung, pak-36, german-truck id=t]

a squad on a tank:
  expect: {codes: [cannot-carry]}
  platoons:
    - sicherung-zug: [*sicherung, heer-infantry-squad in=p, panzer-ii id=p]

a team in a squad:
  expect: {codes: [cannot-carry]}
  platoons:
    - sicherung-zug: [*sicherung, german-mmg-team in=s, heer-infantry-squad id=s]

a squad in itself:
  expect: {codes: [cannot-carry]}
  platoons:
    - sicherung-zug: [*sicherung, heer-infantry-squad id=s in=s]

a truck in itself:
  expect: {codes: [cannot-carry]}
  platoons:
    - sicherung-zug: [*sicherung, german-truck id=t in=t]

two trucks in each other:
  expect: {codes: [cannot-carry]}
  platoons:
    - sicherung-zug: [*sicherung, german-truck id=a in=b, german-truck id=b in=a]

a tank on a truck:
  expect: {codes: [cannot-carry]}
  platoons:
    - sicherung-zug: [*sicherung, panzer-ii in=t, german-truck id=t]

motorcyclists in a truck:
  expect: {codes: [cannot-carry]}
  platoons:
    - sicherung-zug: [*sicherung, kradschuetzen-squad motorcycles in=t, german-truck id=t]

Kradschützen without their motorcycles, in a truck:
  expect: {codes: []}
  platoons:
    - sicherung-zug: [*sicherung, kradschuetzen-squad in=t, german-truck id=t]

cyclists in a truck:
  expect: {codes: []}
  platoons:
    - sicherung-zug: [*sicherung, heer-infantry-squad bicycles in=t, german-truck id=t]

a squad in a vehicle that is only on the tow list:
  expect: {codes: [cannot-carry]}
  platoons:
    - sicherung-zug: [*sicherung, pak-40, heer-infantry-squad in=t, sdkfz-7 id=t]

the same vehicle where it is on the transport list:
  expect: {codes: []}
  platoons:
    - normandy-1944: [*normandy, heer-grenadier-squad in=t, sdkfz-7 id=t]

a squad in a vehicle that the selector lacks:
  expect: {codes: [cannot-carry, unit-not-allowed]}
  platoons:
    - sicherung-zug: [*sicherung, heer-infantry-squad in=h, sdkfz-251-1 id=h]

# Towing

a PaK 40 behind an SdKfz 10:
  expect: {codes: []}
  platoons:
    - sicherung-zug: [*sicherung, pak-40 in=t, sdkfz-10 id=t]

a gun behind a bus:
  expect: {codes: [cannot-carry]}
  platoons:
    - sicherung-zug: [*sicherung, pak-36 in=b, bus id=b]

a gun behind a vehicle that could pull it but is not on the tow list:
  expect: {codes: [cannot-carry]}
  platoons:
    - normandy-1944: [*normandy, pak-38 in=h, sdkfz-251-1 id=h]

an 88 behind an SdKfz 10:
  expect: {codes: [cannot-carry]}
  platoons:
    - luftwaffe-flak-zug: [*flak, flak-36-88mm in=t, sdkfz-10 id=t]

an 88 behind an SdKfz 7:
  expect: {codes: []}
  platoons:
    - luftwaffe-flak-zug: [*flak, flak-36-88mm in=t, sdkfz-7 id=t]

two guns behind one tow:
  expect: {codes: [cannot-carry]}
  platoons:
    - luftwaffe-flak-zug: [*flak, 2x flak-38 in=t, german-truck id=t]

a tow with a passenger:
  expect: {codes: [cannot-carry]}
  platoons:
    - sicherung-zug: [*sicherung, pak-36 in=t, german-medic in=t, german-truck id=t]

a towed gun's crew needs no seats:
  expect: {codes: []}
  platoons:
    - normandy-1944: [*normandy, nebelwerfer in=k, kettenkrad id=k]

# Seats

three units fill twelve seats:
  expect: {codes: []}
  platoons:
    - normandy-1944:
        - *normandy
        - heer-grenadier-squad men=8 in=t
        - german-mmg-team in=t
        - german-medic in=t
        - german-truck id=t

thirteen men in twelve seats:
  expect: {codes: [over-capacity]}
  platoons:
    - normandy-1944:
        - *normandy
        - heer-grenadier-squad men=8 in=t
        - german-mmg-team in=t
        - german-medic men=2 in=t
        - german-truck id=t

a spotter takes no seat:
  expect: {codes: []}
  platoons:
    - sicherung-zug: [*sicherung, german-medium-mortar spotter in=c, german-car id=c]

# How many vehicles

a transport each for an officer, a medic, a team and two squads:
  expect: {codes: []}
  platoons:
    - sicherung-zug: [*sicherung, german-medic, german-mmg-team, 5x bus]

motorcyclists are a foot unit too:
  expect: {codes: []}
  platoons:
    - sicherung-zug: [*sicherung, kradschuetzen-squad motorcycles, 4x bus]

armour earns no transport:
  expect: {codes: [too-many-transports]}
  platoons:
    - sicherung-zug: [*sicherung, panzer-ii, 4x bus]

a bus can't take the tow's place:
  expect: {codes: [too-many-transports]}
  platoons:
    - sicherung-zug: [*sicherung, pak-36, 4x bus]

an empty truck can:
  expect: {codes: []}
  platoons:
    - sicherung-zug: [*sicherung, pak-36, 3x bus, german-truck]

a truck that carries can't:
  expect: {codes: [too-many-transports]}
  platoons:
    - sicherung-zug:
        - german-second-lieutenant in=t
        - 2x heer-infantry-squad
        - pak-36
        - 3x bus
        - german-truck id=t

an empty truck can't when a tow has it:
  expect: {codes: [too-many-transports]}
  platoons:
    - sicherung-zug: [*sicherung, pak-36, sdkfz-10, 3x bus, german-truck]

a truck that tows is a tow:
  expect: {codes: [too-many-tows]}
  platoons:
    - sicherung-zug: [*sicherung, pak-36 in=t, german-truck id=t, sdkfz-10]

an empty truck leaves the tow its place:
  expect: {codes: []}
  platoons:
    - sicherung-zug: [*sicherung, pak-36, german-truck, sdkfz-10]

too many of both:
  expect: {codes: [too-many-tows, too-many-transports]}
  platoons:
    - sicherung-zug: [*sicherung, 4x bus, kettenkrad]

transports count in their own platoon:
  expect: {codes: [too-many-transports]}
  platoons:
    - sicherung-zug: [*sicherung, 4x bus]
    - sicherung-zug: [*sicherung]

a jeep with no one to carry:
  expect: {codes: [too-many-transports]}
  side: french
  platoons:
    - free-french-armoured: [*armoured, jeep]

# The Sicherung's limit of half

two of three mounted:
  expect: {codes: [too-many-mounted]}
  platoons:
    - sicherung-zug: [german-second-lieutenant, 2x heer-infantry-squad in=t, german-truck id=t]

a gun is among the troops:
  expect: {codes: []}
  platoons:
    - sicherung-zug:
        - german-second-lieutenant
        - 2x heer-infantry-squad in=t
        - german-truck id=t
        - pak-36

a towed gun is not among the riders:
  expect: {codes: []}
  platoons:
    - sicherung-zug:
        - german-second-lieutenant
        - 2x heer-infantry-squad in=t
        - german-truck id=t
        - pak-36 in=k
        - kettenkrad id=k

motorcyclists are among the troops and not among the riders:
  expect: {codes: []}
  platoons:
    - sicherung-zug:
        - german-second-lieutenant
        - 2x heer-infantry-squad in=t
        - german-truck id=t
        - kradschuetzen-squad motorcycles

armour is not among the troops:
  expect: {codes: [too-many-mounted]}
  platoons:
    - sicherung-zug:
        - german-second-lieutenant
        - 2x heer-infantry-squad in=t
        - german-truck id=t
        - panzer-ii

the half counts in each platoon:
  expect: {codes: [too-many-mounted]}
  platoons:
    - sicherung-zug: [german-second-lieutenant, 2x heer-infantry-squad in=t, german-truck id=t]
    - sicherung-zug: [*sicherung]

a Flak Zug borrows the trucks but not the limit:
  expect: {codes: []}
  platoons:
    - luftwaffe-flak-zug:
        - german-second-lieutenant in=b
        - 2x luftwaffe-field-squad in=b
        - 2x flak-38
        - bus id=b
