# The centre distance is a given of its own, which cannot change alone.
#? M2 = M1*r2/r1
let M1 = 10 N*m
let r1 = 0.1 m
let r2 = 0.25 m
let d = 0.35 m
point O1 = (0, 0)
point O2 = (d, 0)
wheel O1 radius r1
wheel O2 radius r2
pin O1
pin O2
mesh O1 O2
couple M1 on wheel O1 ccw
couple M2 on wheel O2 ccw
find M2
