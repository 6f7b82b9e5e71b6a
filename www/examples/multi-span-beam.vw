# Example 3: the reaction at B of a statically determinate multi-span beam.
# The spans give the ratios 1/2, 11/8 and 11/96 of the worked solution.
#? dof = 0
#? redundant = 0
#? R_B = P1/2 + 11*P2/8 + 11*M/96
title en "Multi-span beam"
title zh "多跨静定梁"

let P1 = 20 kN
let P2 = 16 kN
let M = 48 kN*m

point A = (0, 0)
point K = (4 m, 0)
point B = (8 m, 0)
point C = (11 m, 0)
point D = (17 m, 0)
point E = (20 m, 0)
point F = (26 m, 0)
point G = (30 m, 0)
point H = (34 m, 0)

beam A K B C
beam C D E
beam E F G
beam G H
pin A
roller B
roller D
roller F
roller H

force P1 at K down
force P2 at C down
couple M on G H ccw

find R_B = reaction B up
