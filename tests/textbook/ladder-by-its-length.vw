# The top of a ladder is placed by its length.
#? F = W*x/(2*sqrt(l^2 - x^2))
#? N = W*x/(2*sqrt(l^2 - x^2))
let l = 2 m
let W = 10 N
coord x = 0.8 m in 0.1 m .. 1.9 m
point A = (x, 0)
point B near (0, 2 m)
point G = (A + B)/2
rod A G B length l
slider A horizontal
slider B vertical
force W at G down
force F at A left
find F
find N = reaction B right
