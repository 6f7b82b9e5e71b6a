# A ladder is let go between a smooth wall and a smooth floor.
#? alpha = 3*g*cos(theta)/(2*l)
#? N = 3*m*g*sin(theta)*cos(theta)/4
let m = 10 kg
let g = 9.8 m/s^2
let l = 3 m
coord theta = 60 deg in 5 deg .. 85 deg
point A = (l cos(theta), 0)
point B = (0, l sin(theta))
point G = (A + B)/2
rod A G B
slider A horizontal
slider B vertical
mass m at G
inertia m l^2/12 on A B
force m g at G down
find alpha = acceleration A B ccw
find N = reaction B right
