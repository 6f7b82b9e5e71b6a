# A heavy ring on a hoop hangs from a spring tied to the top.
#? theta = 2*asin(k*l0/(2*(k*R - W)))
let W = 10 N
let k = 100 N/m
let R = 0.5 m
let l0 = 0.5 m
coord theta = 80 deg in 20 deg .. 170 deg
point C = (0, R)
point A = (R sin(theta), R cos(theta))
pin C
constraint len(A) = R
spring C A stiffness k rest l0
force W at A down
find theta
