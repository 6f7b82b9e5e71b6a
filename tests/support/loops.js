// Closed loops with several coordinates, which are both tested and timed. A semicolon ends a line.

export const fiveHungRods = `coord a = -60 deg; coord b = -30 deg; coord c = 5 deg; point O = (0, 0)
  point Q = (3.8, 0); point A = polar(1, a); point B = A + polar(1, b); point D = B + polar(1, c)
  point C near (3.3, -0.9); rod O A; rod A B; rod B D; rod D C length 1; rod C Q length 1; pin O; pin Q
  weight 1 on O A; weight 1 on A B; weight 1 on B D; weight 1 on D C; weight 1 on C Q; find a, b, c`;

export const fourAngleLoop = `coord a = 100 deg; coord b = 40 deg; coord c = 80 deg; coord d = 120 deg
  point O = (0, 0); point Q = (2, 0); point A = polar(1, a); point D = A + polar(0.7, b); point B = Q + polar(1, c)
  point E = B + polar(0.5, d); point C near (1.3, 2); rod O A; rod A D; rod Q B; rod B E; pin O; pin Q
  rod D C length 1; rod E C length 1; force 1 at C down; force 0.3 at A right; force 0.5 at D down
  force 0.5 at E down; force 0.2 at B left; find a, b, c, d`;
