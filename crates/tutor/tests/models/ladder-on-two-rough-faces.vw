# Two rough contacts.
let l = 4 m
let W = 200 N
let f1 = 0.2
let f2 = 0.3
coord phi = 45 deg
point A = (0, l sin(phi))
point B = (l cos(phi), 0)
rod A B
slider A vertical friction f1
slider B horizontal friction f2
weight W on A B
force P at B left
find P
