# A three-hinged frame whose supports are at different heights.
#? H = P*a*b/(a*h2 + b*h1)
let P = 10 kN
let a = 4 m
let b = 3 m
let h1 = 5 m
let h2 = 2 m
point A = (-a, -h1)
point C = (0, 0)
point B = (b, -h2)
beam A C
beam C B
pin A
pin B
force P at C down
find H = reaction A right
