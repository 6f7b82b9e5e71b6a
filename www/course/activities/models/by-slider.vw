let r = 0.45 m
let l = 1.1 m
coord x_B = 1.3 m in 0.66 m .. 1.54 m
let x = (x_B^2 + r^2 - l^2)/(2 x_B)

point O = (0, 0)
point A = (x, sqrt(r^2 - x^2))
point B = (x_B, 0)

rod O A
rod A B
pin O
slider B horizontal
