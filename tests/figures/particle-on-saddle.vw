# A particle on a saddle.
let a = 1.5 m
let W = 2 N
coord u = 0.3 m in -0.8 m .. 0.8 m
coord v = 0.4 m in -0.8 m .. 0.8 m
point M = (u, v, (u^2 - v^2)/(2 a))
constraint M.z = (M.x^2 - M.y^2)/(2 a)
force W at M down
find Q = generalized u
