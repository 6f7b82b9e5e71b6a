# A range without an end.
let W = 100 N
let mu = 0.6
let alpha = 65 deg
point A = (0,0)
slider A horizontal friction mu
force W at A down
force P at A angle -alpha
find P
