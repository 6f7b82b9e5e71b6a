let W1 = 14 N
coord s = 0.85 m in 0.6 m .. 1.1 m

point O = (0, 0)
point A = polar(0.1 m, 120 deg) - polar(s, 30 deg)
point B = (0.1 m, s - 1.6 m)

wheel O radius 0.1 m
pin O
slider A angle 30 deg
slider B vertical
cord A cw O to B

force W1 at A down
force W2 at B down

find W2
find T1 = tension A O
find T2 = tension O B
