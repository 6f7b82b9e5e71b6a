let tilt = 0 m
let crank = polar(0.65 m, 65 deg)

point D = (0, 0)
point E = (0.9 m, -0.35 m)
point G = (1.8 m + tilt, 0)
point A = crank
point B = (0.9 m, -0.35 m) + crank
point C = (1.8 m, 0) + crank

pin D
pin E
pin G
rod D A
rod E B
rod G C
rod A B
rod B C
rod A C
