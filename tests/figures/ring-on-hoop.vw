# A ring on an upright hoop, tied to its top by a spring.
let R = 0.4 m
let k = 200 N/m
let W = 30 N
coord theta = 60 deg
point A = (0, R)
point M = (R sin(theta), -R cos(theta))
pin A
constraint len(M) = R
spring A M stiffness k rest R
force W at M down
find theta
