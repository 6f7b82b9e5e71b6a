# A block slides down a wedge that is free to slide.
#? a = m*g*sin(alpha)*cos(alpha)/(M + m*sin(alpha)^2)
#? N = M*(M + m)*g/(M + m*sin(alpha)^2)
let M = 5 kg
let m = 2 kg
let g = 9.8 m/s^2
let alpha = 30 deg
let l = 1 m
point A = (0, 0)
point B = (l, 0)
point C = (l, l tan(alpha))
point D = (A + C)/2
plate A B C
guide A B
sleeve D on A C
mass M at B
mass m at D
force M g at B down
force m g at D down
find a = acceleration B right
find N = reaction A up
