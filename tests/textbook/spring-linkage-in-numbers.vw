# Lengths given as decimals stay decimals.
#? P = 2*k*(0.6*cos(theta) - 0.25)*tan(theta)
let k = 2 kN/m
coord theta = 40 deg in 10 deg .. 60 deg
point A = (0, 0)
point B = polar(0.3 m, theta)
point C = (0.6 m cos(theta), 0)
rod A B
rod B C
pin A
slider C horizontal
spring A C stiffness k rest 0.25 m
force P at B down
find P
