# An overhang, and a roller on a slope.
#? R = P*(l + a)/(l*cos(alpha)) + q*l/(2*cos(alpha))
#? X = (P*(l + a)/l + q*l/2)*tan(alpha)
#? Y = q*l/2 - P*a/l
let P = 8 kN
let q = 3 kN/m
let l = 5 m
let a = 1.5 m
let alpha = 25 deg
point A = (0, 0)
point B = (l, 0)
point C = (l + a, 0)
beam A B C
pin A
roller B angle alpha
force P at C down
load q on A B down
find R = reaction B angle 90 deg + alpha
find X = reaction A right
find Y = reaction A up
