# A truss that no chain of centres unravels.
let a = 1 m
let P = 10 kN
point A = (0,0)
point B = (4 a,0)
point C = (2 a, 4 a)
point D = (a, a)
point E = (3 a, a)
point F = (2 a, 2 a)
rod A B
rod B C
rod C A
rod D E
rod E F
rod F D
rod A E
rod B F
rod C D
pin A
roller B
force P at F down
find N = tension A B
