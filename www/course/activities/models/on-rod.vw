let l = 1 m
coord phi = 35 deg

point O = (0, 0)
point M = (l sin(phi), -l cos(phi))

rod O M
pin O
mass 1 kg at M
