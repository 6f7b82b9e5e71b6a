# A hanger, a member without force, and a chord.
let a = 2 m
let P = 10 kN
point A = (0,0)
point C = (a,0)
point D = (2 a,0)
point E = (3 a,0)
point B = (4 a,0)
point F = (a,a)
point G = (2 a,a)
point H = (3 a,a)
rod A C
rod C D
rod D E
rod E B
rod A F
rod F G
rod G H
rod H B
rod C F
rod D G
rod E H
rod F D
rod H D
pin A
roller B
force P at C down
force P at D down
find N1 = tension C F
find N2 = tension D G
find N3 = tension C D
