# A ladder against a smooth wall, tied at its foot.
let l = 4 m
let W = 200 N
coord theta = 60 deg in 20 deg .. 85 deg
point A = (l cos(theta), 0)
point B = (0, l sin(theta))
rod A B
roller A
roller B vertical
weight W on A B
force F at A left
find F
