# Two struts and a tie hold a load out from a wall.
let a = 1 m
let b = 2 m
let c = 1.5 m
let W = 1 kN
point D = (0, b, 0)
point A = (a, 0, 0)
point B = (-a, 0, 0)
point C = (0, 0, c)
rod A D
rod B D
rod C D
pin A
pin B
pin C
force W at D down
find N = tension C D
