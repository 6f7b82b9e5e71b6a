title en "Stepladder"
title zh "人字梯"
statement en "The legs of a light stepladder, each of length $l$, stand at an angle $theta$ to a smooth floor. A tie joins their middles."
statement en "Find its tension $T$ under a load $P$ at the top."
statement zh "人字梯两腿长均为 $l$，与光滑地面成 $theta$ 角，两腿中点用拉杆相连，顶端受铅直力 $P$。"
statement zh "不计梯重，求拉杆的拉力 $T$。"
topic frames
difficulty 1

let l = 2 m
let theta = 60 deg in 30 deg .. 75 deg
let P = 700 N

point A = (0, 0)
point C = polar(l, theta)
point B = (2 l cos(theta), 0)
point D = (A + C)/2
point E = (B + C)/2

beam A D C
beam C E B
rod D E
pin A
roller B

force P at C down

find T = tension D E
