# A rhombus of four rods with a spring across it.
let l = 0.3 m
let k = 4 kN/m
coord theta = 50 deg in 20 deg .. 75 deg
point A = (0, 0)
point B = (-l cos(theta), l sin(theta))
point C = (l cos(theta), l sin(theta))
point D = (0, 2 l sin(theta))
rod A B
rod A C
rod B D
rod C D
pin A
slider D vertical
spring B C stiffness k rest l
force P at D down
find P
