# A shelf bracket: a beam on a wall, held up by a tie.
let l = 1.2 m
let alpha = 30 deg
let W = 800 N
point A = (0, 0)
point D = (l, 0)
point B = (3 l/2, 0)
point C = (0, l tan(alpha))
beam A D B
rod C D
pin A
pin C
force W at B down
weight 200 N on A B
find N = tension C D
