# No symbols, and units that are not SI.
point A = (0,0)
point C = (2 m,0)
point B = (6 m,0)
point D = (8 m, 0)
point E = (12 m, 0)
beam A C B D
beam D E
pin A
roller B
roller E
force 20 kN at C angle -60 deg
load 5 kN/m on B E down
couple 8 kN*m on D E cw
find R_B = reaction B up
