# A jib held by a tie to the mast.
#? T = W*sqrt(h^2 + l^2 - 2*h*l*cos(theta))/h
#? N = -W*l/h
let W = 10 kN
let h = 4 m
let l = 6 m
let theta = 50 deg
point A = (0, 0)
point C = (0, h)
point B = (l sin(theta), l cos(theta))
rod A B
cord C B
pin A
pin C
force W at B down
find T = tension C B
find N = tension A B
