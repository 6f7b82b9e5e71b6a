# Two bobs on light rods are let go.
#? alpha = -g*((m1 + m2)*sin(phi) - m2*sin(psi)*cos(phi - psi))/(l1*(m1 + m2*sin(phi - psi)^2))
let m1 = 2 kg
let m2 = 1 kg
let g = 9.8 m/s^2
let l1 = 1 m
let l2 = 0.7 m
coord phi = 50 deg
coord psi = 20 deg
point O = (0, 0)
point A = (l1 sin(phi), -l1 cos(phi))
point B = A + (l2 sin(psi), -l2 cos(psi))
rod O A
rod A B
pin O
mass m1 at A
mass m2 at B
force m1 g at A down
force m2 g at B down
find alpha = acceleration O A ccw
