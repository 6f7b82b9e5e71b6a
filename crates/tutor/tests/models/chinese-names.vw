# Names that are neither Latin nor Greek.
let 长 = 2 m
let F_拉 = 5 N
point 甲 = (0,0)
point 乙 = (长, 0)
beam 甲 乙
clamp 甲
force F_拉 at 乙 down
find M = reaction 甲 ccw
