# A roof truss by its pitch.
#? N_AC = -(P + Q)/(2*sin(alpha))
#? N_AD = (P + Q)*cot(alpha)/2
#? N_CD = Q
let P = 6 kN
let Q = 4 kN
let l = 8 m
let alpha = 28 deg
point A = (0, 0)
point D = (l/2, 0)
point B = (l, 0)
point C = (l/2, l tan(alpha)/2)
rod A D
rod D B
rod A C
rod C B
rod C D
pin A
roller B
force P at C down
force Q at D down
find N_AC = tension A C
find N_AD = tension A D
find N_CD = tension C D
