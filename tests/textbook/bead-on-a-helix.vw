# A level force along the turn holds a bead on a helix.
#? F = W*p/(2*pi*R)
let W = 3 N
let R = 0.2 m
let p = 0.3 m
coord phi = 40 deg
point M = (R cos(phi), R sin(phi), p phi/(2 pi))
constraint M.x = R cos(2 pi M.z/p)
constraint M.y = R sin(2 pi M.z/p)
force W at M down
force F at M along (-sin(phi), cos(phi), 0)
find F
