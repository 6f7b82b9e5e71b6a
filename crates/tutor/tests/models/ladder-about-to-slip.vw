# A position sought with friction.
let l = 4 m
let W = 200 N
let mu = 0.4
coord phi = 60 deg in 5 deg .. 89 deg
point A = (0, l sin(phi))
point B = (l cos(phi), 0)
rod A B
slider A vertical
slider B horizontal friction mu
weight W on A B
find phi
