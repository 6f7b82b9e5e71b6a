# A hinged beam stiffened by five bars.
let a = 2 m
let h = 1.2 m
let q = 10 kN/m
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
rod D F
rod D E
rod E G
rod E B
pin A
roller B
load q on A B down
find N = tension D E
