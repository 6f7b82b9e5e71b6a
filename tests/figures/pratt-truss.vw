# A Pratt truss of eight panels.
let a = 3 m
let h = 4 m
let P = 20 kN
point L0 = (0, 0)
point L1 = (a, 0)
point L2 = (2 a, 0)
point L3 = (3 a, 0)
point L4 = (4 a, 0)
point L5 = (5 a, 0)
point L6 = (6 a, 0)
point L7 = (7 a, 0)
point L8 = (8 a, 0)
point U1 = L1 + (0, h)
point U2 = L2 + (0, h)
point U3 = L3 + (0, h)
point U4 = L4 + (0, h)
point U5 = L5 + (0, h)
point U6 = L6 + (0, h)
point U7 = L7 + (0, h)
rod L0 L1
rod L1 L2
rod L2 L3
rod L3 L4
rod L4 L5
rod L5 L6
rod L6 L7
rod L7 L8
rod U1 U2
rod U2 U3
rod U3 U4
rod U4 U5
rod U5 U6
rod U6 U7
rod L1 U1
rod L2 U2
rod L3 U3
rod L4 U4
rod L5 U5
rod L6 U6
rod L7 U7
rod L0 U1
rod L8 U7
rod U1 L2
rod U7 L6
rod U2 L3
rod U6 L5
rod U3 L4
rod U5 L4
pin L0
roller L8
force P at L1 down
force P at L2 down
force P at L3 down
force P at L4 down
force P at L5 down
force P at L6 down
force P at L7 down
find N = tension U2 L3
