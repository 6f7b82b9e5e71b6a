# Two links with torsion springs, the second between the links.
#? M = c2*(psi - phi) + W*l*cos(psi)
#? M1 = c1*phi - c2*(psi - phi) + W*l*cos(phi)
let c1 = 10 N*m
let c2 = 5 N*m
let W = 4 N
let l = 1 m
coord phi = 20 deg
coord psi = 50 deg
point O = (0, 0)
point A = polar(l, phi)
point B = A + polar(l, psi)
rod O A
rod A B
pin O
coil c1 on O A rest 0
coil c2 on A B against O A rest 0
force W at B down
couple M on A B ccw
couple M1 on O A ccw
find M, M1
