# Friction with an acceleration, and the reaction of the rough track.
let m = 2 kg
let g = 9.8 m/s^2
let alpha = 30 deg
let mu = 0.2
point A = (0,0)
slider A angle -alpha friction mu
mass m at A
force m g at A down
find a = acceleration A angle -alpha
find N = reaction A angle 90 deg - alpha
