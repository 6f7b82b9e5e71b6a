# All three section forces, one of them at the clamp.
let a = 2 m
let P = 5 kN
let q = 2 kN/m
point A = (0,0)
point C = (0,a)
point D = (0, 2 a)
point B = (a, 2 a)
beam A C D B
clamp A
force P at B down
load q on A D right
find N = axial after C
find V = shear before C
find M = moment after A
