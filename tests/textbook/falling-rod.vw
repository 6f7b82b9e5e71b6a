# A uniform rod is let go about its end.
#? alpha = 3*g*cos(theta)/(2*l)
#? X = -3*m*g*sin(theta)*cos(theta)/4
#? Y = m*g*(1 - 3*cos(theta)^2/4)
let m = 3 kg
let g = 9.8 m/s^2
let l = 1.2 m
coord theta = 20 deg
point O = (0, 0)
point G = polar(l/2, theta)
point A = polar(l, theta)
rod O G A
pin O
mass m at G
inertia m l^2/12 on O A
force m g at G down
find alpha = acceleration O A cw
find X = reaction O left
find Y = reaction O up
