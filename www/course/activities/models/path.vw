# A particle led along a path as s runs from 0 to 1. The variation h is the sum of three sines that takes the
# values h1, h2 and h3 at the quarter points. With whole = 0 only the variation is left, and x merely keeps time.
let L = 4 m
let F = 10 N
let epsilon = 0.6 in 0 .. 1
let h1 = 0.9 m in -1 m .. 1 m
let h2 = 1 m in -1 m .. 1 m
let h3 = 0.4 m in -1 m .. 1 m
let turning = 1
let whole = 1
coord s = 0 in 0 .. 1

let b1 = (sqrt(2) (h1 + h3) + 2 h2)/4
let b2 = (h1 - h3)/2
let b3 = (sqrt(2) (h1 + h3) - 2 h2)/4
point M = (L s, whole L s (2 - s)/4 + epsilon (b1 sin(pi s) + b2 sin(2 pi s) + b3 sin(3 pi s)))

let u = M.x/L
constraint M.y = whole L u (2 - u)/4 + epsilon (b1 sin(pi u) + b2 sin(2 pi u) + b3 sin(3 pi u))

let alpha = turning (120 deg - u*(130 deg)) - 40 deg
force F at M angle alpha
force (1 - whole) F cos(alpha) at M left
