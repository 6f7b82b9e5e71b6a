# A bead on a helix.
let R = 0.5 m
let p = 0.4 m
let W = 2 N
coord z = 0.45 m in 0 m .. 1 m
point M = (R cos(2 pi z/p), R sin(2 pi z/p), z)
constraint M.x = R cos(2 pi M.z/p)
constraint M.y = R sin(2 pi M.z/p)
force W at M down
force F at M along (-M.y, M.x, 0)
find F
