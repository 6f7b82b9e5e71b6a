# A particle in a smooth bowl: the virtual displacements fill the tangent plane.
#? dof = 2
#? F1 = W*u/a
#? F2 = W*w/b
title en "Particle on a smooth surface"
title zh "光滑曲面上的质点"

let a = 0.5 m
let b = 0.8 m
let W = 2 N
coord u = 0.3 m in -0.6 m .. 0.6 m
coord w = 0.2 m in -0.6 m .. 0.6 m

point M = (u, w, u^2/(2 a) + w^2/(2 b))

constraint M.z = M.x^2/(2 a) + M.y^2/(2 b)

force W at M down
force F1 at M along (1, 0, 0)
force F2 at M along (0, 1, 0)

find F1, F2
