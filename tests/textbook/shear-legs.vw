# Two legs and a back stay, in space.
#? T = W*b*sqrt((b + c)^2 + h^2)/(c*h)
#? N = -W*(b + c)*sqrt(a^2 + b^2 + h^2)/(2*c*h)
let W = 20 kN
let a = 2 m
let b = 1.5 m
let c = 6 m
let h = 5 m
point A = (0, a, 0)
point B = (0, -a, 0)
point C = (-c, 0, 0)
point D = (b, 0, h)
rod A D
rod B D
cord C D
pin A
pin B
pin C
force W at D down
find T = tension C D
find N = tension A D
