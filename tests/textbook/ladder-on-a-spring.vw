# A ladder whose foot is held by a spring that is slack when it stands upright.
#? theta = acos(W/(2*k*l))
let W = 200 N
let k = 80 N/m
let l = 2 m
let d = 1 m
coord theta = 45 deg in 5 deg .. 85 deg
point C = (-d, 0)
point A = (l sin(theta), 0)
point B = (0, l cos(theta))
rod A B
pin C
slider A horizontal
slider B vertical
spring C A stiffness k rest d
weight W on A B
find theta
