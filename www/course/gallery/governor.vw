title en "Centrifugal governor"
title zh "离心调速器"
statement en "A governor spins steadily at $omega$. Each ball has mass $m$, the sleeve $C$ has mass $m1$, and the four light links have length $l$. The balls' inertial forces are drawn as loads."
statement en "Find the angle $theta$ at which it runs."
statement zh "离心调速器以匀角速度 $omega$ 转动，两球质量均为 $m$，套筒 $C$ 的质量为 $m1$，四根轻杆长均为 $l$。图中已虚加两球的惯性力。"
statement zh "求稳定运转时杆的张角 $theta$。"
topic dynamics, mechanisms
difficulty 3

let l = 0.25 m
let m = 2 kg
let m1 = 3 kg
let omega = 12 rad/s in 10.5 rad/s .. 20 rad/s
let g = 9.8 m/s^2
coord theta = 40 deg in 10 deg .. 80 deg
let F = m omega^2 l sin(theta)

point O = (0, 0)
point A = (-l sin(theta), -l cos(theta))
point B = (l sin(theta), -l cos(theta))
point C = (0, -2 l cos(theta))

rod O A
rod O B
rod A C
rod B C
pin O
slider C vertical

force m g at A down
force m g at B down
force m1 g at C down
force F at A left
force F at B right

find theta
