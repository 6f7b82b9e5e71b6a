# A spool unwinds from its cord.
#? a = m*g*r^2/(J + m*r^2)
#? T = m*g*J/(J + m*r^2)
let J = 0.0002 kg*m^2
let m = 0.2 kg
let g = 9.8 m/s^2
let R = 0.05 m
let r = 0.01 m
point A = (-r, 40 cm)
point O = (0, 0)
wheel O radius R
pin A
cord A ccw O radius r
mass m at O
inertia J on wheel O
force m g at O down
find a = acceleration O down
find T = tension A O
