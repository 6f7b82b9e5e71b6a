let r = 0.35 m
let W = 5 N
let F = 8 N
coord x = 0.6 m in 0 m .. 1.2 m

point O = (x, r)

wheel O radius r
roll O horizontal

force W at O down
force F at O left
couple M on wheel O cw

find M
find N = reaction O up
find Fs = reaction O right
