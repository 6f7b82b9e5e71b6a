# A block on a spring, with a pendulum hung from it.
let k = 300 N/m
let l = 0.6 m
let W = 20 N
let F = 10 N
coord x = 0.7 m in 0.4 m .. 1 m
coord phi = 30 deg in -60 deg .. 60 deg
point O = (0, 0)
point A = (x, 0)
point B = A + (l sin(phi), -l cos(phi))
pin O
slider A horizontal
rod A B
spring O A stiffness k rest 0.6 m
force W at B down
force F at B right
find x, phi
