# Two beams hinged at midspan, on posts and a tie.
#? N = q*a^2*2/h
#? S = -2*q*a
let q = 10 kN/m
let a = 2 m
let h = 1 m
point A = (0, 0)
point F = (a, 0)
point C = (2 a, 0)
point G = (3 a, 0)
point B = (4 a, 0)
point D = (a, -h)
point E = (3 a, -h)
beam A F C
beam C G B
rod A D
rod F D
rod D E
rod G E
rod E B
pin A
roller B
load q on A B down
find N = tension D E
find S = tension F D
