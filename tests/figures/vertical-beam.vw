# A mast on a pin and a wall roller, under wind that grows with height.
let h = 3 m
let q = 2 kN/m
let F = 5 kN
point A = (0, 0)
point C = (0, h)
point B = (0, 2 h)
point D = (0, 3 h)
beam A C B D
pin A
roller B vertical
load 0 .. q on A B right
force F at D right
find R_B = reaction B left
