# A toggle whose coordinate is a length.
#? F = P*sqrt(l^2 - y^2)/(2*y)
let P = 100 N
let l = 0.5 m
coord y = 0.2 m in 0.05 m .. 0.45 m
point A = (0, 0)
point B = (sqrt(l^2 - y^2), y)
point C = (2 B.x, 0)
rod A B
rod B C
pin A
slider C horizontal
force P at B down
force F at C left
find F
