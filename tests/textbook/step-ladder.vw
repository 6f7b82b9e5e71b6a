# A step ladder on a smooth floor, held by a cord.
#? T = P*a*cos(alpha)/(2*h)
let P = 700 N
let l = 3 m
let a = 2 m
let h = 1.2 m
let alpha = 65 deg
point A = (0, l sin(alpha))
point B = (-l cos(alpha), 0)
point C = (l cos(alpha), 0)
point D = A - (h cot(alpha), h)
point E = A + (h cot(alpha), -h)
point K = B + polar(a, alpha)
rod B D K A
rod C E A
roller B
roller C
cord D E
force P at K down
find T = tension D E
