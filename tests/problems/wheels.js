// Pulleys, drums, gears and rolling: [name, model, answers].
import { deg } from "../support/models.js";

const { sin, cos, tan, sqrt } = Math;

export const problems = [
  [
    "movable pulley",
    `point A = (0, 2 m); point C = (0.1 m, 0); point O = (0.3 m, 2 m); point B = (0.4 m, 1 m)
 wheel C radius 0.1 m; wheel O radius 0.1 m; pin A; pin O; cord A ccw C cw O to B; force 600 N at C down; force P at B down
 find P; find T = tension C O; find R = reaction O up`,
    { P: 300, T: 300, R: 600 },
  ],
  [
    "three pulleys in a cascade",
    `let r = 0.1 m; point A1 = (0, 4 m); point A2 = (r, 4 m); point A3 = (2r, 4 m)
 point C1 = (r, 0); point C2 = (2r, 1 m); point C3 = (3r, 2 m); point E = (4r, 3 m)
 wheel C1 radius r; wheel C2 radius r; wheel C3 radius r; pin A1; pin A2; pin A3
 cord A1 ccw C1 to C2; cord A2 ccw C2 to C3; cord A3 ccw C3 to E; force 800 N at C1 down; force F at E up; find F; find T = tension A2 C2`,
    { F: 100, T: 200 },
  ],
  [
    "block and tackle of four falls",
    `point O1 = (0, 3 m); point O2 = (0, 2.5 m); point C1 = (0, 0); point C2 = (0, 0.5 m); point A = (-0.1 m, 2.2 m); point E = (-0.2 m, 1 m)
 wheel O1 radius 0.2 m; wheel O2 radius 0.1 m; wheel C1 radius 0.2 m; wheel C2 radius 0.1 m; rod C1 C2; pin O1; pin O2; pin A
 slider C1 vertical; slider C2 vertical; cord A ccw C2 ccw O2 ccw C1 ccw O1 to E; force 1 kN at C1 down; force F at E down; find F`,
    { F: 1000 / (3 + sqrt(1 - 0.04 ** 2)) },
  ],
  [
    "wheel and axle",
    `let R = 0.3 m; let r = 0.1 m; point O = (0, 0); point A = (-r, -1 m); point B = (R, -1 m); wheel O radius R; pin O
 cord A cw O radius r; cord B ccw O; force 900 N at A down; force P at B down; find P; find Y = reaction O up`,
    { P: 300, Y: 1200 },
  ],
  [
    "the radius of a drum",
    `let r = 0.1 m; point O = (0, 0); point A = (-r, -1 m); wheel O radius r; pin O
 cord A cw O; force 200 N at A down; couple 50 N·m on wheel O cw; find r`,
    { r: 0.25 },
  ],
  [
    "Chinese windlass",
    `let R = 0.2 m; let r = 0.15 m; point O = (0, 0); point K = (0, 0.5 m); point C = ((R - r)/2, -1 m); point D = (-r, 0)
 wheel O radius R with K D; wheel C radius (R + r)/2; pin O; cord D ccw C ccw O; force 2 kN at C down; force F at K left; find F`,
    { F: 100 },
  ],
  [
    "pulley with splayed cords",
    `point A = (-4 m, 3 m); point B = (4 m, 3 m); point C = (0, 0); wheel C radius 3 m; pin A; pin B
 cord A ccw C to B; force 96 N at C down; find T = tension A C`,
    { T: 50 },
  ],
  [
    "gear pair with a compound wheel",
    `point O1 = (0, 0); point O2 = (0.4 m, 0); point O3 = O2; point O4 = (0.9 m, 0); point K = O2 + (0, 0.05 m)
 wheel O1 radius 0.1 m; wheel O2 radius 0.3 m with K; wheel O3 radius 0.1 m with K; wheel O4 radius 0.4 m; pin O1; pin O2; pin O3; pin O4
 mesh O1 O2; mesh O3 O4; couple 10 N·m on wheel O1 ccw; couple M on wheel O4 cw; find M`,
    { M: 120 },
  ],
  [
    "compound wheel tied by a constraint",
    `point O1 = (0, 0); point O2 = (0.4 m, 0); wheel O1 radius 0.1 m; wheel O2 radius 0.3 m; pin O1; pin O2
 constraint turn(O1) = -3 turn(O2); couple 10 N·m on wheel O1 ccw; couple M on wheel O2 ccw; find M`,
    { M: 30 },
  ],
  [
    "winch with a gear pair",
    `point O1 = (0, 0); point O2 = (0.4 m, 0); point A = (0.55 m, -1 m); point H = (0, 0.4 m)
 wheel O1 radius 0.08 m with H; wheel O2 radius 0.32 m; pin O1; pin O2; mesh O1 O2; cord A ccw O2 radius 0.15 m
 force 1600 N at A down; force F at H right; find F`,
    { F: 150 },
  ],
  [
    "planet inside a fixed ring",
    `let R = 0.5 m; let r = 0.2 m; coord phi = 30 deg; point O = (0, 0); point A = polar(R - r, phi)
 wheel O radius R; wheel A radius r; rod O A; clamp wheel O; mesh O A; couple 10 N·m on wheel A ccw; couple M on O A ccw
 find M; find w = delta wheel A ccw per phi; find C = reaction O ccw`,
    { M: 15, w: -1.5, C: -25 },
  ],
  [
    "sun, planet and ring",
    `point O = (0, 0); point O2 = (0, 0); point A = (0.3 m, 0); wheel O radius 0.2 m; wheel A radius 0.1 m; wheel O2 radius 0.4 m
 rod O A; pin O; pin O2; mesh O A; mesh A O2; couple 10 N·m on wheel O ccw; couple M_H on O A ccw; couple M_3 on wheel O2 ccw; find M_H, M_3`,
    { M_H: -30, M_3: 20, dof: 2 },
  ],
  [
    "rack and pinion",
    `point O = (0, 0); point A = (1 m, -0.1 m); wheel O radius 0.1 m; pin O; slider A horizontal
 constraint rate(A.x) = 0.1 m rate(turn(O)); force 50 N at A left; couple M on wheel O ccw; find M`,
    { M: 5 },
  ],
  [
    "spool on a slope",
    `let R = 0.4 m; let r = 0.2 m; let a = 30 deg; point O = (0, 0); point B = polar(r, a - 90 deg) + polar(2 m, a)
 wheel O radius R; roll O angle a; cord B cw O radius r; force 100 N at O down; force P at B angle a
 find P; find F = reaction O angle a; find N = reaction O angle a + 90 deg`,
    { P: 100, F: -50, N: 100 * cos(30 * deg) },
  ],
  [
    "roller pushed by a crank",
    `let r = 0.2 m; coord phi = 60 deg; point O = (0, 0); point A = polar(1 m, phi); point B = (2 m cos(phi), 0)
 rod O A; rod A B; wheel B radius r; pin O; roll B horizontal; couple 10 N·m on wheel B cw; couple M on O A ccw; find M; find w = delta wheel B ccw per phi`,
    { M: 100 * sin(60 * deg), w: 10 * sin(60 * deg) },
  ],
  [
    "unbalanced disc on a slope",
    `point O = (0, 0); point C = O + (0.1 m, 0); wheel O radius 0.3 m with C; roll O angle 10 deg
 force 100 N at C down; couple M on wheel O cw; find M`,
    { M: 30 * sin(10 * deg) - 10 },
  ],
  [
    "pulley on a frame",
    `point A = (0, 0); point B = (0, -3 m); point C = (4 m, 0); point W = (4.5 m, -2 m); point E = (0, 0.5 m)
 rod A C; rod B C; wheel C radius 0.5 m; pin A; pin B; pin E; cord E cw C to W; force 3 kN at W down
 find N1 = tension A C; find N2 = tension B C; find X = hinge C on wheel C right; find Y = hinge C on wheel C up`,
    { N1: 1000, N2: -5000, X: 3000, Y: 3000 },
  ],
  [
    "cord back to the beam",
    `point A = (0, 0); point D = (1 m, 0.2 m); point K = (1 m, 0); point C = (3 m, 0); point W = (3.2 m, -1 m); point S = (2 m, 0)
 beam A K S C; beam K D; weld K; wheel C radius 0.2 m; clamp A; cord D cw C to W; force 1 kN at W down
 find M_A = reaction A ccw; find X = reaction A right; find N = axial after S; find M = moment after S`,
    { M_A: 3200, X: 0, N: -1000, M: -1000 },
  ],
  [
    "boom held by a cord",
    `point O = (0, 0); point A = (2 m, 0); point B = (0, 2 m tan(30 deg)); rod O A; pin O; pin B; cord A B; weight 100 N on O A
 find T = tension A B; find X = reaction O right`,
    { T: 100, X: 50 / tan(30 * deg) },
  ],
  [
    "a cord that would push",
    `point O = (0, 0); point A = (2 m, 0); point B = (0, -1 m); rod O A; pin O; pin B; cord A B; weight 100 N on O A
 find T = tension A B`,
    { errors: ["slack-cord"] },
  ],
  [
    "belt drive",
    `point O1 = (0, 0); point O2 = (1 m, 0); point A = (0, 0.1 m); wheel O1 radius 0.1 m with A; wheel O2 radius 0.1 m; pin O1; pin O2
 cord A cw O2; couple 5 N·m on wheel O1 ccw; couple M on wheel O2 cw; find M; find T = tension A O2`,
    { M: 5, T: 50 },
  ],
  [
    "two wheels welded on one shaft",
    `point O1 = (0, 0); point O2 = (0.4 m, 0); point O3 = O2; point A = (0.5 m, -1 m)
    wheel O1 radius 0.1 m; wheel O2 radius 0.3 m; wheel O3 radius 0.1 m with O2; weld O2; pin O1; pin O2; mesh O1 O2; cord A ccw O3
    weight 300 N at A; couple M on wheel O1 cw; find M`,
    { M: 10 },
  ],
];
