# A simple beam whose roller stands on a slope.
let a = 2 m
let beta = 30 deg
let P = 10 kN
let M = 6 kN*m
point A = (0, 0)
point C = (a, 0)
point D = (2 a, 0)
point B = (3 a, 0)
beam A C D B
pin A
roller B angle beta
force P at C angle -45 deg
couple M at D cw
find R_B = reaction B angle 90 deg + beta
