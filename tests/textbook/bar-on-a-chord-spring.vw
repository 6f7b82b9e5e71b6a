# The spring's length is a chord, so that half the angle appears.
#? M = k*l*(2*l*sin(theta/2) - l0)*cos(theta/2) - W*l*sin(theta)/2
let k = 600 N/m
let W = 40 N
let l = 0.5 m
let l0 = 0.2 m
coord theta = 70 deg in 30 deg .. 150 deg
point O = (0, 0)
point C = (0, l)
point A = (l sin(theta), l cos(theta))
rod O A
pin O
pin C
spring C A stiffness k rest l0
weight W on O A
couple M on O A cw
find M
