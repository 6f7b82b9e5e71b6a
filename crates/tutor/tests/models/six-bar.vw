# Points that only the constraints place.
let M = 10 N*m
coord phi = 70 deg
point O = (0,0)
point D = (0.5 m,0)
point A = polar(0.15 m, phi)
point B near (0.45 m, 0.3 m)
point C near (0.9 m, 0.1 m)
rod O A
rod A B length 0.4 m
rod D B length 0.3 m
rod B C length 0.5 m
pin O
pin D
slider C horizontal
couple M on O A cw
force F at C left
find F
