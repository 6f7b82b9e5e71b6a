title en "Scotch yoke"
title zh "正弦机构"
statement en "The pin $A$ of a crank of length $r$ slides on the upright of a yoke, which is guided horizontally and resisted by a force $F$."
statement en "Find the couple $M$ that holds the crank at the angle $phi$."
statement zh "曲柄 $OA$ 长为 $r$，其端点的滑套可沿 T 形杆的铅直段滑动。T 形杆沿水平导轨平移，并受阻力 $F$ 作用。"
statement zh "求机构在 $phi$ 角处平衡时，曲柄上的力偶矩 $M$。"
topic mechanisms
difficulty 1

let r = 0.2 m
let F = 300 N
coord phi = 50 deg in 15 deg .. 165 deg

point O = (0, 0)
point A = polar(r, phi)
point C = (r cos(phi), 0.3 r)
point D = (r cos(phi), 1.4 r)
point B = D + (2.5 r, 0)

rod O A
beam C D B
pin O
sleeve A on C D
guide B D horizontal

couple M on O A cw
force F at B left

find M
