# A cord wound on a rolling wheel.
let r = 0.1 m
let R = 0.2 m
let M = 5 N*m
point O = (0, R)
point A = (1 m, R + r)
wheel O radius R
roll O horizontal
slider A horizontal
cord A ccw O radius r
force F at A right
couple M on wheel O ccw
find F
