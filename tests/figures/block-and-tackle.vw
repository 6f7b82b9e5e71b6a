# Two movable pulleys, each on a cord of its own, and a fixed one.
let r = 0.1 m
let W = 800 N
point A = (0, 1.2 m)
point O1 = (r, 0)
point B = (r, 1.2 m)
point O2 = (2 r, 0.45 m)
point O3 = (4 r, 1 m)
point H = (5 r, 0.35 m)
wheel O1 radius r
wheel O2 radius r
wheel O3 radius r
pin A
pin B
pin O3
cord A ccw O1 to O2
cord B ccw O2 cw O3 to H
force W at O1 down
force F at H down
find F
