# The overhang at which a uniform beam with an end load just lifts off its far end.
#? a = q*l^2/(2*(P + q*l))
let P = 3 kN
let q = 2 kN/m
let l = 6 m
let a = 2 m
point A = (0, 0)
point B = (l - a, 0)
point C = (l, 0)
beam A B C
pin B
load q on A C down
force P at C down
find a
