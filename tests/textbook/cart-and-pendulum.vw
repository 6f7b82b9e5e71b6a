# A pendulum on a free cart is let go.
#? a = m2*g*sin(phi)*cos(phi)/(m1 + m2*sin(phi)^2)
#? T = m1*m2*g*cos(phi)/(m1 + m2*sin(phi)^2)
let m1 = 4 kg
let m2 = 1 kg
let g = 9.8 m/s^2
let l = 0.8 m
coord x = 0 m in -1 m .. 1 m
coord phi = 35 deg
point A = (x, 0)
point B = A + (l sin(phi), -l cos(phi))
rod A B
slider A horizontal
mass m1 at A
mass m2 at B
force m2 g at B down
find a = acceleration A right
find T = tension A B
