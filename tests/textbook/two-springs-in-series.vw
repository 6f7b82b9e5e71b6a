# Two weights hang one below the other on springs.
#? x1 = l + (W1 + W2)/k1
#? x2 = 2*l + (W1 + W2)/k1 + W2/k2
let W1 = 10 N
let W2 = 20 N
let k1 = 300 N/m
let k2 = 200 N/m
let l = 0.3 m
coord x1 = 0.35 m in 0.1 m .. 0.55 m
coord x2 = 0.7 m in 0.6 m .. 1.2 m
point O = (0, 0)
point A = (0, -x1)
point B = (0, -x2)
pin O
slider A vertical
slider B vertical
spring O A stiffness k1 rest l
spring A B stiffness k2 rest l
force W1 at A down
force W2 at B down
find x1, x2
