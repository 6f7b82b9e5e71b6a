# A rod between a floor and a slope.
#? F = W*sin(alpha)*cos(theta)/(2*cos(alpha - theta))
let W = 100 N
let l = 2 m
let alpha = 55 deg
coord theta = 20 deg in 5 deg .. 45 deg
point B = polar(l sin(theta)/sin(alpha), alpha)
point A = B - polar(l, theta)
rod A B
slider A horizontal
slider B angle alpha
weight W on A B
force F at A right
find F
