title en "Screw press"
title zh "螺旋压榨机"
statement en "A couple $M$ turns the handwheel of a press, drawn here face on. Each turn advances the screw by its pitch $h$."
statement en "Neglecting friction, find the force $N$ with which the workpiece resists."
statement zh "在螺旋压榨机的手轮（图中画成正视）上作用一力偶，其矩为 $M$，螺杆的螺距为 $h$。"
statement zh "不计摩擦，求平衡时被压物体的反力 $N$。"
topic mechanisms
difficulty 1

let h = 8 mm
let M = 20 N*m

point O = (0, 0.4 m)
point K = (0, 0)

wheel O radius 0.15 m
pin O
slider K vertical
constraint K.y = h turn(O)/(2 pi)

couple M on wheel O cw
force N at K up

find N
