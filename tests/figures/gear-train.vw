# Three gears in a row.
let r1 = 0.1 m
let r2 = 0.18 m
let r3 = 0.26 m
let M1 = 10 N*m
point O1 = (0, 0)
point O2 = (r1 + r2, 0)
point O3 = O2 + (r2 + r3, 0)
wheel O1 radius r1
wheel O2 radius r2
wheel O3 radius r3
pin O1
pin O2
pin O3
mesh O1 O2
mesh O2 O3
couple M1 on wheel O1 ccw
couple M3 on wheel O3 cw
find M3
