# A rod that is longer than the bowl is wide rests on its rim.
#? theta = acos((l + sqrt(l^2 + 32*R^2))/(8*R))
let W = 20 N
let R = 0.5 m
let l = 0.7 m
coord theta = 25 deg in 5 deg .. 44 deg
point D = (R, 0)
point A = polar(R, 180 deg + 2 theta)
point G = A + polar(l, theta)
point B = 2 G - A
rod A G B
pin D
constraint len(A) = R
sleeve D on A B
force W at G down
find theta
