# The same with the angles as numbers, which stay in degrees.
#? N1 = W*sin(20*pi/180)/sin(55*pi/180)
let W = 2 kN
let l = 1 m
point C = (0, 0)
point A = polar(l, 125 deg)
point B = polar(l, 70 deg)
rod A C
rod B C
pin A
pin B
force W at C down
find N1 = tension A C
