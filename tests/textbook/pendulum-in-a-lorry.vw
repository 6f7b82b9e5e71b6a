# A pendulum is let go as its support starts to accelerate.
#? alpha = -(g*sin(phi) + a0*cos(phi))/l
let m = 1 kg
let g = 9.8 m/s^2
let a0 = 2 m/s^2
let l = 1 m
coord phi = 20 deg
point O = (0, 0)
point A = (l sin(phi), -l cos(phi))
rod O A
slider O horizontal
constraint O.x = a0 t^2/2
mass m at A
force m g at A down
find alpha = acceleration O A ccw
