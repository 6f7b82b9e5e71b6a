# A wire whose shape is an exponential.
#? F = W*(exp(x/a) - exp(-x/a))/2
let W = 3 N
let a = 0.5 m
coord x = 0.3 m
point M = (x, a (exp(x/a) + exp(-x/a))/2)
constraint M.y = a (exp(M.x/a) + exp(-M.x/a))/2
force W at M down
force F at M right
find F
