# The fourth use of the principle: cut a two-force member, and its force becomes an active force.
#? dof = 0
#? N1 = P/3 - 5*P*a/(3*h)
#? N2 = P*(a + h)*sqrt(a^2 + h^2)/(3*a*h)
title en "Forces in a truss"
title zh "桁架杆件的内力"

let a = 3 m
let h = 4 m
let P = 30 kN

point A = (0, 0)
point C = (a, 0)
point D = (2 a, 0)
point B = (3 a, 0)
point E = (a, h)
point F = (2 a, h)

rod A C
rod C D
rod D B
rod A E
rod E F
rod F B
rod C E
rod D F
rod E D
pin A
roller B

force P at C down
force 2 P at D down
force P at E left

find N1 = tension E F
find N2 = tension E D
