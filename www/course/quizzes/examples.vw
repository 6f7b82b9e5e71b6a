title en "Overhanging beam"
title zh "外伸梁"
statement en "A beam carries a uniform load $q$ over its span $l$, and a force $P$ at the end of an overhang $a$."
statement en "Find the reaction $R_B$ of the roller."
statement zh "外伸梁的跨度为 $l$，跨内受集度为 $q$ 的均布荷载；外伸段长为 $a$，端部受集中力 $P$。"
statement zh "求支座 $B$ 的约束力 $R_B$。"

let l = 6 m
let a = 2 m
let q = 4 kN/m
let P = 9 kN

point A = (0, 0)
point B = (l, 0)
point C = (l + a, 0)

beam A B C
pin A
roller B

load q on A B down
force P at C down

find R_B = reaction B up

question en "A uniform load runs across a hinge. How may it enter the equation of virtual work?" zh "均布荷载跨过中间铰。列虚功方程时应怎样处理？"
right en "As one resultant on each piece" zh "在每一段上分别合成"
wrong en "As one resultant at its middle" zh "合成为作用于全长中点的一个力"
because en "A resultant stands for a load only on one rigid body." zh "力系的等效替换只在同一刚体上成立。"

question en "You want one reaction of a determinate beam. How many constraints do you release?" zh "求静定梁的某一个约束力时，应解除几个约束？"
right en "Just that one" zh "只解除相应的一个"
because en "One freedom gives one equation, with one unknown." zh "一个自由度给出一个方程，其中只有一个未知量。"
wrong en "All of them" zh "全部解除"
because en "Then every reaction would do work, and nothing would be gained." zh "那样所有约束力都要作功，就失去了这种方法的长处。"
