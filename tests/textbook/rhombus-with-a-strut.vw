# A hanging rhombus of heavy rods, kept open by a strut.
#? N = -2*W*tan(theta)
let W = 30 N
let l = 0.5 m
let theta = 35 deg
point A = (0, 0)
point B = (-l sin(theta), -l cos(theta))
point D = (l sin(theta), -l cos(theta))
point C = B + D
rod A B
rod A D
rod B C
rod D C
rod B D
pin A
weight W on A B
weight W on A D
weight W on B C
weight W on D C
find N = tension B D
