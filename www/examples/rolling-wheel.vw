# A wheel that rolls without slipping: a kinematic constraint that integrates.
#? dof = 1
#? k = 1/r
#? M = F*r
title en "Rolling wheel"
title zh "纯滚动的圆轮"

let r = 0.3 m
let F = 40 N
coord x = 1 m in 0 m .. 3 m

point A = (x, r)

wheel A radius r
roll A horizontal

force F at A left
couple M on wheel A cw

find k = delta wheel A cw per x
find M
