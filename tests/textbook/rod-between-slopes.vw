# A uniform rod rests between two smooth slopes.
#? theta = atan((cot(alpha) - cot(beta))/2)
let W = 50 N
let l = 1 m
let alpha = 50 deg
let beta = 30 deg
coord theta = 10 deg in -28 deg .. 45 deg
point A = polar(l sin(beta - theta)/sin(alpha + beta), 180 deg - alpha)
point B = A + polar(l, theta)
rod A B
slider A angle -alpha
slider B angle beta
weight W on A B
find theta
