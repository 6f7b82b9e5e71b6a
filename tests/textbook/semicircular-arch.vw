# A three-hinged semicircular arch with a load on one half.
#? H = P*(1 - cos(alpha))/2
#? V = P*(1 + cos(alpha))/2
let P = 10 kN
let R = 4 m
let alpha = 50 deg
point A = (-R, 0)
point C = (0, R)
point D = polar(R, alpha)
point B = (R, 0)
beam A C
beam C D B
pin A
pin B
force P at D down
find H = reaction A right
find V = reaction B up
