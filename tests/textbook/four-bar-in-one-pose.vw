# A four-bar with no coordinate: the engine picks the freedom.
#? M2 = M1*b/a
let M1 = 20 N*m
let a = 0.2 m
let b = 0.35 m
let d = 0.5 m
point O = (0, 0)
point A = (0, a)
point D = (d, 0)
point B = (d, b)
rod O A
rod A B
rod D B
pin O
pin D
couple M1 on O A ccw
couple M2 on D B cw
find M2
