let l = 0.6 m

point A = (0, 0)
point B = (l, 0)

rod A B
constraint rate(A.x) (B.y - A.y) = rate(A.y) (B.x - A.x)
