# A Fink roof truss, with wind square to one slope.
point A = (0, 0)
point F = (4 m, 0)
point G = (8 m, 0)
point B = (12 m, 0)
point C = (6 m, 3.5 m)
point D = (A + C)/2
point E = (B + C)/2
rod A D
rod D C
rod C E
rod E B
rod A F
rod F G
rod G B
rod D F
rod F C
rod C G
rod G E
pin A
roller B
force 8 kN at D along perp(A - C)
force 12 kN at C down
force 12 kN at E down
find N = tension F G
