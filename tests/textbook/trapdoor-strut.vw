# A trapdoor raised by a force along a strut.
#? F = W*l*cos(theta)*sqrt(a^2 + b^2 - 2*a*b*cos(theta))/(2*a*b*sin(theta))
let W = 400 N
let l = 1.2 m
let a = 0.5 m
let b = 0.8 m
coord theta = 35 deg in 10 deg .. 80 deg
point O = (0, 0)
point A = polar(a, theta)
point E = polar(l, theta)
point B = (b, 0)
rod O A E
pin O
pin B
weight W on O E
force F at A along A - B
find F
