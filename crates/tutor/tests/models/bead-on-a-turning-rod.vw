# An angle and a length as coordinates.
let W = 2 N
let k = 50 N/m
let b = 0.2 m
let l = 1 m
coord theta = 30 deg
coord r = 0.5 m in 0.1 m .. 0.9 m
point O = (0,0)
point B = polar(l, -theta)
point D = polar(r, -theta)
rod O B
pin O
sleeve D on O B
spring O D stiffness k rest b
force W at D down
find Q1 = generalized theta
find Q2 = generalized r
