# An overhanging beam under every kind of load.
point C = (0, 0)
point A = (1.5 m, 0)
point D = (4 m, 0)
point B = (7.5 m, 0)
point E = (9 m, 0)
beam C A D B E
pin A
roller B
force 20 kN at C down
load 15 kN/m on A B down
force 30 kN at D down
couple 25 kN*m at E cw
find M_D = moment before D
