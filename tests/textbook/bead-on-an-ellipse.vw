# A level force draws a bead up an elliptic wire.
#? u = atan(F*a/(W*b))
let W = 3 N
let F = 2 N
let a = 0.5 m
let b = 0.3 m
coord u = 30 deg
point M = (a sin(u), -b cos(u))
constraint M.x^2/a^2 + M.y^2/b^2 = 1
force W at M down
force F at M right
find u
