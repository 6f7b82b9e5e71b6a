let R = 0.6 m
let W = 10 N
coord x = 0.3 m in -0.45 m .. 0.45 m

point M = (x, x^2/R)

constraint M.y >= M.x^2/R

force W at M down
force F at M right

find F
find N = reaction M along (-2 x/R, 1)
