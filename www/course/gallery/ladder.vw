title en "Ladder on a rough floor"
title zh "粗糙地面上的梯子"
statement en "A uniform ladder of weight $W$ leans on a smooth wall at an angle $phi$ to the floor, where the coefficient of friction is $mu$."
statement en "For what horizontal forces $F$ at its foot does it stay put?"
statement zh "重为 $W$ 的均质梯子靠在光滑的墙上，与地面成 $phi$ 角，梯脚与地面间的静摩擦因数为 $mu$。"
statement zh "求梯子保持平衡时，作用于梯脚的水平力 $F$ 的范围。"
topic friction
difficulty 2

let l = 3 m
let W = 200 N
let mu = 0.2
coord phi = 50 deg in 20 deg .. 80 deg

point A = (0, l sin(phi))
point B = (l cos(phi), 0)

rod A B
slider A vertical
slider B horizontal friction mu

weight W on A B
force F at B left

find F
