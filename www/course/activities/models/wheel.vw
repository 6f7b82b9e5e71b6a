let r = 0.3 m
coord x = 0 m in 0 m .. 1.8 m

point A = (x, r)

wheel A radius r
roll A horizontal
