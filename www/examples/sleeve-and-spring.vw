# Example 4: the couple that holds rod AB against the spring. The spring is slack at theta = 0.
#? dof = 1
#? M = k*a^2*sin(theta)*(1 - cos(theta))/cos(theta)^3
#? M ~ 46.41 N*m
title en "Sleeve and spring"
title zh "滑套与弹簧机构"

let k = 5 kN/m
let a = 300 mm
let L = 600 mm
coord theta = 30 deg in 0 deg .. 55 deg

point A = (0, 0)
point B = polar(L, theta)
point D = (a, a tan(theta))
point C = D - (0, 500 mm)

rod A B
rod C D
pin A
guide C D
sleeve D on A B

spring D B stiffness k rest L - a
couple M on A B ccw

find M
