title en "Crank and rough slider"
title zh "有摩擦的曲柄滑块机构"
statement en "The crank $OA$ and the rod $AB$ are both of length $l$. The slider is pushed by a force $F$, on a track whose coefficient of friction is $mu$."
statement en "Find the range of the couple $M$ that holds the crank at the angle $phi$."
statement zh "曲柄 $OA$ 与连杆 $AB$ 长均为 $l$，滑块受水平力 $F$ 作用，与滑道间的静摩擦因数为 $mu$。"
statement zh "不计自重，求机构在 $phi$ 角处平衡时力偶矩 $M$ 的范围。"
topic friction, mechanisms
difficulty 3

let l = 0.3 m
let F = 400 N
let mu = 0.2
coord phi = 35 deg in 10 deg .. 65 deg

point O = (0, 0)
point A = polar(l, phi)
point B = (2 l cos(phi), 0)

rod O A
rod A B
pin O
slider B horizontal friction mu

couple M on O A cw
force F at B left

find M
