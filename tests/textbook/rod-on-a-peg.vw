# A rod rests on a peg, with its end against a wall.
#? theta = asin((a/l)^(1/3))
let W = 20 N
let a = 0.2 m
let l = 0.6 m
coord theta = 40 deg in 20 deg .. 80 deg
point D = (a, 0)
point A = (0, -a cot(theta))
point G = A + (l sin(theta), l cos(theta))
point B = 2 G - A
rod A G B
pin D
slider A vertical
sleeve D on A B
force W at G down
find theta
