# A bent cantilever, fixed in the floor.
point A = (0, 0)
point B = (0, 4 m)
point C = (3 m, 4 m)
point D = (3 m, 2.5 m)
beam A B C D
clamp A
load 4 kN/m on B C down
load 6 kN/m .. 2 kN/m on A B right
force 10 kN at D left
couple 8 kN*m at C ccw
find M_A = reaction A ccw
