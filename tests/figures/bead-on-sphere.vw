# A particle on a smooth sphere.
let R = 1 m
let W = 5 N
coord theta = 40 deg in 5 deg .. 88 deg
coord phi = 60 deg
point M = R*(sin(theta) cos(phi), sin(theta) sin(phi), cos(theta))
constraint len(M) = R
force W at M down
force F at M along (-cos(phi), -sin(phi), 0)
find F
