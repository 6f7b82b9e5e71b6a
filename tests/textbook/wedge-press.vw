# A wedge lifts a guided bar.
#? P = W*tan(alpha)
#? N = W
let W = 900 N
let alpha = 15 deg
let a = 0.4 m
point A = (0, 0)
point B = (a, 0)
point C = (a, a tan(alpha))
point D = (A + C)/2
point E = D + (0, a)
plate A B C
rod D E
guide A B
guide E D
sleeve D on A C
force W at E down
force P at B left
find P
find N = reaction A up
