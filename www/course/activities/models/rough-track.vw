# The block is on the point of sliding, so friction has its full value.
let W = 10 N
let mu = 0.6
coord x = 0.5 m in 0 m .. 1 m

point M = (x, 0)

slider M horizontal friction mu

force W at M down
force mu W at M right

find N = reaction M up
find Ff = reaction M left
