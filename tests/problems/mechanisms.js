// Linkages held in equilibrium: [name, model, answers].
import { deg } from "../support/models.js";

const { sin, cos, tan, sqrt, asin, PI } = Math;

export const problems = [
  [
    "toggle press",
    `let l = 300 mm; let F = 200 N; coord theta = 10 deg
 point A = (0, 0); point B = (l sin(theta), l cos(theta)); point C = (0, 2 l cos(theta))
 rod A B; rod B C; pin A; slider C vertical; force F at B left; force Q at C down
 find Q; find S = tension A B; find N_C = reaction C right`,
    { Q: 100 / tan(10 * deg), S: -100 / sin(10 * deg), N_C: 100, dof: 1 },
  ],
  [
    "screw press",
    `let l = 0.2 m; let h = 6 mm; let F = 50 N
 point O = (0, 0); point S = (0, -0.5 m); wheel O radius l; pin O; slider S vertical
 constraint S.y = -0.5 m - h turn(O)/(2 pi); couple 2 F l on wheel O ccw; force F_N at S up; find F_N`,
    { F_N: (4 * PI * 0.2 * 50) / 0.006 },
  ],
  [
    "rocker with a sleeve on a vertical rod",
    `let l = 0.4 m; let R = 0.7 m; let Q = 100 N; coord phi = 25 deg
 point O = (0, 0); point C = polar(R, phi); point A = (l, l tan(phi)); point B = A - (0, 0.5 m)
 rod O C; rod A B; pin O; guide A B; sleeve A on O C; force Q at C angle phi - 90 deg; force P at B up
 find P; find v = delta B up per phi`,
    { P: (100 * 0.7 * cos(25 * deg) ** 2) / 0.4, v: 0.4 / cos(25 * deg) ** 2 },
  ],
  [
    "slider-crank placed by lengths",
    `let r = 100 mm; let l = 350 mm; let F = 2 kN; coord phi = 50 deg
 point O = (0, 0); point A = polar(r, phi); point B near (0.4 m, 0)
 rod O A; rod A B length l; pin O; slider B horizontal; force F at B left; couple M on O A cw; find M; find S = tension A B`,
    ((beta) => ({ M: (200 * sin(50 * deg + beta)) / cos(beta), S: -2000 / cos(beta) }))(asin(sin(50 * deg) / 3.5)),
  ],
  [
    "slider-crank with no coordinate",
    `point O = (0, 0); point A = (0, 3 cm); point B = (4 cm, 0)
 rod O A; rod A B; pin O; slider B horizontal; couple 6 N·m on O A cw; force F at B left; find F`,
    { F: 200, dof: 1 },
  ],
  [
    "slider-crank with the slider as coordinate",
    `coord x = 4 m; point O = (0, 0); point B = (x, 0); point A near (0, 2.5 m)
 rod O A length 3 m; rod A B length 5 m; pin O; slider B horizontal; couple 6 N·m on O A cw
 find Q = generalized x; find w = delta O A ccw per x; find u = delta A B ccw per x`,
    { Q: 2, w: -1 / 3, u: 0 },
  ],
  [
    "four-bar with two couples",
    `point O = (0, 0); point A = (0, 0.4 m); point B = A + polar(0.5 m, 30 deg); point O1 = B + (0.6 m, 0)
 rod O A; rod A B; rod B O1; pin O; pin O1; couple 1 N*m on O A ccw; couple M2 on O1 B cw; find M2; find F = tension A B`,
    { M2: (0.6 * sin(30 * deg)) / (0.4 * cos(30 * deg)), F: 1 / (0.4 * cos(30 * deg)) },
  ],
  [
    "quick-return mechanism",
    `let r = 0.2 m; let h = 0.5 m; let H = 0.9 m; coord phi = 0 deg
 point O1 = (0, 0); point O = (0, h); point A = O + polar(r, phi); point B = 1.2 m unit(A); point D = (H A.x/A.y, H)
 rod O A; rod O1 B; pin O; pin O1; sleeve A on O1 B; sleeve D on O1 B; slider D horizontal
 force 1 kN at D right; couple M on O A ccw; find M`,
    { M: (1000 * 0.9 * 0.04) / 0.25 },
  ],
  [
    "Scotch yoke",
    `let r = 0.1 m; coord phi = 40 deg; point O = (0, 0); point A = polar(r, phi)
 point B = (A.x, -0.2 m); point C = (A.x, 0.2 m); point D = (A.x + 0.3 m, 0)
 rod O A; plate B C D; pin O; guide D B horizontal; sleeve A on B C; force 500 N at D right; couple M on O A ccw
 find M; find T = reaction D ccw`,
    { M: 50 * sin(40 * deg), T: -50 * sin(40 * deg) },
  ],
  [
    "rhombus jack",
    `let a = 250 mm; let G = 8 kN; let theta = 35 deg
 point O = (0, 0); point A = (-a cos(theta), a sin(theta)); point B = (a cos(theta), a sin(theta)); point C = (0, 2 a sin(theta))
 rod O A; rod O B; rod A C; rod B C; rod A B; pin O; force G at C down; find F = tension A B`,
    { F: 8000 / tan(35 * deg), dof: 1 },
  ],
  [
    "rhombus with a spring of unknown stiffness",
    `let a = 0.5 m; coord theta = 30 deg
 point O = (0, 0); point A = (-a cos(theta), a sin(theta)); point B = (a cos(theta), a sin(theta)); point C = (0, 2 a sin(theta))
 rod O A; rod O B; rod A C; rod B C; pin O; slider C vertical; spring A B stiffness k rest a; force 300 N at C down
 find k; find F = tension A B`,
    { k: (300 * sqrt(3)) / (sqrt(3) / 2 - 0.5), F: 300 * sqrt(3) },
  ],
  [
    "spring of unknown natural length",
    `point O = (0, 0); point A = (2 m, 0); point B = (2 m, 1 m)
 rod O A; pin O; pin B; weight 100 N on O A; spring A B stiffness 500 N/m rest l0; find l0`,
    { l0: 0.9 },
  ],
  [
    "stiffness sought as a given",
    `let k = 100 N/m; point O = (0, 0); point A = (2 m, 0); point B = (2 m, 1 m)
 rod O A; pin O; pin B; weight 100 N on O A; spring A B stiffness k rest 0.99 m; find k`,
    { k: 5000 },
  ],
  [
    "double pendulum held by two unknowns",
    `let l = 1 m; let W = 10 N; coord α = 30°; coord β = 60°
 point O = (0, 0); point A = l (sin(α), -cos(α)); point B = A + l (sin(β), -cos(β))
 rod O A; rod A B; pin O; weight W on O A; weight W on A B; force F at B right; couple M on O A ccw; find F, M
 find Q = generalized alpha`,
    { F: 5 * sqrt(3), M: 0, Q: 0, dof: 2 },
  ],
  [
    "generalized forces of a spring pendulum",
    `let k = 200 N/m; coord r = 1.2 m; coord theta = 30 deg
 point O = (0, 0); point A = (r sin(theta), -r cos(theta)); pin O; spring O A stiffness k rest 1 m; force 50 N at A down
 find Q_r = generalized r; find Q_t = generalized theta`,
    { Q_r: 50 * cos(30 * deg) - 40, Q_t: -30 },
  ],
  [
    "hydraulic cylinder under a boom",
    `coord theta = 30 deg; point O = (0, 0); point B = polar(1 m, theta); point C = polar(3 m, theta)
 point A = (0, -1 m); rod O B C; pin O; pin A; force 2 kN at C down; force F at B along B - A; find F`,
    { F: 6000 * sqrt(3) },
  ],
  [
    "oscillating cylinder",
    `point O = (0, 0); point A = (0, 0.3 m); point C = (0.4 m, 0); point B = A + 2 (C - A)
 rod O A; rod A B; pin O; pin C; sleeve C on A B; couple 10 N·m on A B ccw; couple M on O A cw; find M; find R = reaction C along (3, 4)`,
    { M: 10 * 0.36, R: -20 },
  ],
  [
    "scissor of two stages",
    `let l = 1 m; coord theta = 30 deg; let w = l cos(theta); let h = l sin(theta)
 point A = (0, 0); point B = (w, 0); point C = (w/2, h/2); point D = (0, h); point E = (w, h); point G = (w/2, 3h/2); point H = (0, 2h); point K = (w, 2h)
 rod A C E; rod B C D; rod D G K; rod E G H; pin A; roller B; force 500 N at H down; force 500 N at K down; force P at B left; find P`,
    { P: 2000 * sqrt(3) },
  ],
  [
    "steelyard: where the poise hangs",
    `let x = 0.3 m; point A = (-0.05 m, 0); point O = (0, 0); point C = (x, 0); point B = (1 m, 0)
 rod A O C B; pin O; force 120 N at A down; force 8 N at C down; find x`,
    { x: 0.75 },
  ],
  [
    "two weights on a double incline: the slope",
    `let beta = 40 deg; point O = (0, 0); point A = polar(2 m, 210 deg); point B = polar(2 m, -beta)
 slider A angle 30 deg; slider B angle -beta; constraint len(A) + len(B) <= 4 m; force 100 N at A down; force 60 N at B down; find beta`,
    { beta: asin(5 / 6) },
  ],
  [
    "a slope in a range",
    `let alpha = 10 deg in 0 .. 90 deg; point A = (0, 0); slider A angle alpha
 force 100 N at A down; force 100 N at A right; find alpha; find N = reaction A angle alpha + 90 deg`,
    { alpha: PI / 4, N: 100 * sqrt(2) },
  ],
  [
    "the direction of a force",
    `let theta = 20 deg; point O = (0, 0); point A = (1 m, 0); rod O A; pin O
 weight 100 N on O A; force 100 N at A angle theta; find theta`,
    { theta: PI / 6 },
  ],
  [
    "a length and a force together",
    `let x = 2 m; point A = (0, 0); point C = (x, 0); point B = (4 m, 0); beam A C B
 force 30 N at A up; force 10 N at B up; force P at C down; find x, P`,
    { x: 1, P: 40, dof: 3 },
  ],
  [
    "cam and follower",
    `let e = 20 mm; let R = 50 mm; coord phi = 30 deg; point O = (0, 0); point C = polar(e, phi); point A = (0, e sin(phi) + R)
 rod O C; pin O; slider A vertical; constraint A.y >= C.y + R; force 100 N at A down; couple M on O C ccw; find M`,
    { M: 2 * cos(30 * deg) },
  ],
  [
    "torsion spring between two links",
    `let l = 1 m; coord theta = 60 deg; point A = (0, 0); point B = polar(l, theta); point C = (2 l cos(theta), 0)
 rod A B; rod B C; pin A; roller C; coil 30 N·m/rad on A B against B C rest 0; force P at C left; find P`,
    { P: (30 * ((2 * PI) / 3) * 2) / (2 * sin(60 * deg)) },
  ],
  [
    "coil in degrees, wound past half a turn",
    `coord theta = 200 deg; point O = (0, 0); point A = polar(1 m, theta); rod O A; pin O
 coil 2 N·m/deg on O A rest 0 deg; couple M on O A ccw; find M`,
    { M: -320 },
  ],
  [
    "inches and pounds",
    `let a = 6 in; let W = 20 lb; coord theta = 30 deg; point O = (0, 0); point A = polar(a, theta); point B = polar(2 ft, theta)
 rod O A B; pin O; force W at B down; force P at A up; find P`,
    { P: 80 * 4.4482216152605 },
  ],
  [
    "names that are also units",
    `let m = 2 kg; let g = 9.8 m/s^2; let s = 3 m; let l = 2 m; point O = (0, 0); point A = (s, 0); point B = (2 s + l, 0)
 rod O A B; pin O; force 2 m g at A down; force N at B up; find N`,
    { N: (39.2 * 3) / 8 },
  ],
  [
    "an unknown N beside newtons",
    `point O = (0, 0); point A = (1 m, 0); point B = (2 m, 0); let P = 100 N
 rod O A B; pin O; force P at A down; force N at B up; find N`,
    { N: 50 },
  ],
  [
    "an answer N beside newtons",
    `point O = (0, 0); point A = (1 m, 0); point B = (2 m, 0)
 rod O A B; pin O; roller B; force 100 N at A down; find N = reaction B up`,
    { N: 50 },
  ],
  [
    "points named M and N",
    `point M = (0, 0); point N = (2 m, 0); point K = (M + N)/2; beam M K N; pin M; roller N
 force 100 N at K down; couple 20 N·m at K ccw; find R = reaction N up`,
    { R: 40 },
  ],
  [
    "pure numbers",
    `let a = 3; let b = 4; point A = (0, a); point B = (b, 0); rod A B; slider A vertical; slider B horizontal
 weight 6 on A B; force F at B left; find F`,
    { F: 4 },
  ],
  [
    "full-width punctuation",
    `let P ＝ 10 kN; point A ＝（0，0）; point B ＝（2 m，0）; beam A B; clamp A; force P at B angle －30°; find M ＝ reaction A ccw`,
    { M: 10000 },
  ],
  [
    "one unknown in two loads",
    `point O = (0, 0); point A = (1 m, 0); point B = (3 m, 0); rod O A B; pin O
 force 2 P at A up; force P + 10 N at B up; couple 130 N·m on O B cw; find P`,
    { P: 20 },
  ],
  [
    "unknown intensity",
    `point O = (0, 0); point A = (0, 3 m); rod O A; pin O; load q .. 0 on O A right; force 600 N at A left; find q`,
    { q: 1200 },
  ],
  [
    "unknown mass",
    `let g = 9.81 m/s^2; point O = (0, 0); point A = (-1 m, 0); point B = (2 m, 0); rod A O B; pin O
 force 10 kg g at A down; force m2 g at B down; find m2`,
    { m2: 5 },
  ],
  [
    "parallelogram with a redundant crank",
    `coord phi = 60 deg; point O1 = (0, 0); point O2 = (1 m, 0); point O3 = (2 m, 0)
 point A = polar(0.5 m, phi); point B = O2 + A; point C = O3 + A; rod O1 A; rod O2 B; rod O3 C; rod A B C; pin O1; pin O2; pin O3
 force 100 N at B down; couple M on O1 A ccw; find M`,
    { M: 25, dof: 1, redundant: 1 },
  ],
  [
    "slider-crank at its dead centre",
    `coord phi = 0 deg; point O = (0, 0); point A = polar(1 m, phi); point B near (4 m, 0)
 rod O A; rod A B length 3 m; pin O; slider B horizontal; force 10 N at B left; couple M on O A ccw; find M`,
    { M: 0 },
  ],
  [
    "a rod over a corner",
    `let a = 0.3 m; let l = 2 m; coord theta = 40 deg; point C = (a, 0); point A = (0, -a tan(theta)); point B = A + polar(l, theta)
 rod A B; pin C; sleeve C on A B; slider A vertical; weight 100 N on A B; force P at A down; find P`,
    { P: 100 * (cos(40 * deg) ** 3 / 0.3 - 1) },
  ],
  [
    "a ring on a cord",
    `point A = (0, 0); point B = (8 m, 0); point C = (4 m, -3 m); pin A; pin B
 constraint len(C - A) + len(C - B) <= 10 m; force 60 N at C down; find H = reaction A left`,
    { H: 40 },
  ],
  [
    "units as they are often written",
    `point O = (0, 0); point A = ((1/2) m, 0); rod O A; pin O; couple 2 KN.m on O A ccw; couple 1 lb-ft on O A ccw; force P at A down; find P`,
    { P: 4000 + 2 * 0.3048 * 4.4482216152605 },
  ],
];
