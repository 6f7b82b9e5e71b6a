# A bead on a smooth parabolic wire: only the tangent direction is allowed.
#? dof = 1
#? F = W*x/p
title en "Bead on a smooth wire"
title zh "光滑曲线上的小环"

let p = 0.5 m
let W = 2 N
coord x = 0.4 m in -1 m .. 1 m

point M = (x, x^2/(2 p))

constraint 2 p M.y = M.x^2

force W at M down
force F at M right

find F
