# A toggle sags until its spring holds it.
#? theta = asin((P + 2*k*l0)/(4*k*l))
let P = 100 N
let k = 500 N/m
let l = 0.4 m
let l0 = 0.3 m
coord theta = 30 deg in 5 deg .. 85 deg
point A = (0, 0)
point B = polar(l, -theta)
point C = (0, -2 l sin(theta))
rod A B
rod B C
pin A
slider C vertical
spring A C stiffness k rest l0
force P/2 at C down
find theta
