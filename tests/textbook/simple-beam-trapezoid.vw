# A simply supported beam under a trapezoidal load and a couple.
#? R_A = q1*l/3 + q2*l/6 + M/l
#? R_B = q1*l/6 + q2*l/3 - M/l
let q1 = 4 kN/m
let q2 = 9 kN/m
let M = 12 kN*m
let l = 6 m
point A = (0, 0)
point B = (l, 0)
beam A B
pin A
roller B
load q1 .. q2 on A B down
couple M on A B ccw
find R_A = reaction A up
find R_B = reaction B up
