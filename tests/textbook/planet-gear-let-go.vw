# A couple on the carrier starts a planet gear.
#? alpha = 6*M/((2*m1 + 9*m2)*(R + r)^2)
let m1 = 2 kg
let m2 = 1 kg
let R = 0.3 m
let r = 0.1 m
let M = 2 N*m
coord phi = 20 deg
point O = (0, 0)
point A = polar(R + r, phi)
wheel O radius R
wheel A radius r
rod O A
clamp wheel O
mesh O A
inertia m1 (R + r)^2/3 on O A
mass m2 at A
inertia m2 r^2/2 on wheel A
couple M on O A ccw
find alpha = acceleration O A ccw
