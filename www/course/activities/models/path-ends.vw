point A = (0, 0)
point B = (4 m, 1 m)

pin A
pin B
