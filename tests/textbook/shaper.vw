# A quick-return mechanism drives a ram.
#? M = F*h*r*(r + d*sin(phi))/(d + r*sin(phi))^2
let F = 2 kN
let r = 0.1 m
let d = 0.3 m
let h = 0.6 m
coord phi = 20 deg
point C = (0, 0)
point O = (0, d)
point A = O + polar(r, phi)
point B = 0.9 m unit(A)
point D = A h/A.y
rod O A
rod C B
pin O
pin C
sleeve A on C B
sleeve D on C B
slider D horizontal
force F at D right
couple M on O A ccw
find M
