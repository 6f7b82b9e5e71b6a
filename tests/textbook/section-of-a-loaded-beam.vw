# The section forces anywhere along a uniformly loaded beam.
#? M = q*x*(l - x)/2
#? V = q*(l/2 - x)
let q = 5 kN/m
let l = 8 m
let x = 3 m
point A = (0, 0)
point C = (x, 0)
point B = (l, 0)
beam A C B
pin A
roller B
load q on A B down
find M = moment before C
find V = shear before C
