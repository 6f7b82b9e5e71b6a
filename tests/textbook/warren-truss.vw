# A truss of equilateral triangles.
#? N_DE = -(2*P + Q)/(2*sqrt(3))
#? N_DC = (2*P - Q)/(2*sqrt(3))
#? N_AC = (2*P + 3*Q)/(4*sqrt(3))
let P = 20 kN
let Q = 12 kN
let a = 3 m
point A = (0, 0)
point C = (a, 0)
point B = (2 a, 0)
point D = polar(a, 60 deg)
point E = C + D
rod A C
rod C B
rod A D
rod D C
rod C E
rod E B
rod D E
pin A
roller B
force P at C down
force Q at D down
find N_DE = tension D E
find N_DC = tension D C
find N_AC = tension A C
