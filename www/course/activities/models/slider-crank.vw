point O = (0, 0)
point A = (0.25 m, 0.35 m)
point B = (1.25 m, 0)

pin O
rod O A
rod A B
slider B horizontal
