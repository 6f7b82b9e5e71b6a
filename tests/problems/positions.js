// Positions of equilibrium, and their stability: [name, model, answers].
import { deg } from "../support/models.js";

const { tan, sqrt, asin, acos, atan, cbrt, PI } = Math;
const [stable, unstable, neutral] = ["stable", "unstable", "neutral"];

const pendulum = (range = "") =>
  `coord phi = 20 deg ${range}; point O = (0, 0); point A = (1 m sin(phi), -1 m cos(phi)); rod O A; pin O; force 10 N at A down`;
/** An upright rod on a spring that stays level: it buckles at 100 N. */
const post = (
  load,
) => `coord phi = 5 deg in -90 deg .. 90 deg; point O = (0, 0); point A = (1 m sin(phi), 1 m cos(phi)); point B = (-2 m, A.y)
 rod O A; pin O; slider B vertical; spring A B stiffness 100 N/m rest 2 m; force ${load} N at A down; find phi`;
const coiled = (
  load,
) => `coord phi = 5 deg in -170 deg .. 170 deg; point O = (0, 0); point A = (1 m sin(phi), 1 m cos(phi))
 rod O A; pin O; coil 100 N·m on O A rest 90 deg; force ${load} at A down; find phi`;
const column = (
  load,
) => `coord a = 2 deg in -20 deg .. 20 deg; coord b = 1 deg in -20 deg .. 20 deg; point O = (0, 0); point A = (sin(a), cos(a)); point B = A + (sin(b), cos(b))
 rod O A; rod A B; pin O; coil 1 on O A rest 90 deg; coil 1 on A B against O A rest 0; force ${load} at B down; find a, b`;

const surface = (height) => `coord x = 0.3 in -1 .. 1; coord y = 0.2 in -1 .. 1; point A = (x, y, ${height})
    constraint A.z = ${height.replace(/[xy]/g, "A.$&")}; force 1 at A down; find x, y`;

export const problems = [
  [
    "pendulum",
    `${pendulum()}; find phi; find T = tension O A`,
    {
      phi: 0,
      T: 10,
      equilibria: [
        [0, stable],
        [PI, unstable],
      ],
    },
  ],
  [
    "at both ends of a range",
    `${pendulum("in 0 .. 180 deg")}; find phi`,
    {
      equilibria: [
        [0, stable],
        [PI, unstable],
      ],
    },
  ],
  [
    "over two turns",
    `${pendulum("in -360 deg .. 360 deg")}; find phi`,
    {
      equilibria: [
        [-2 * PI, stable],
        [-PI, unstable],
        [0, stable],
        [PI, unstable],
        [2 * PI, stable],
      ],
    },
  ],
  ["none in the range", `${pendulum("in 10 deg .. 80 deg")}; find phi`, { errors: ["no-equilibrium"] }],
  [
    "under a couple",
    `${pendulum()}; couple 5 N·m on O A ccw; find phi`,
    {
      phi: PI / 6,
      equilibria: [
        [PI / 6, stable],
        [(5 * PI) / 6, unstable],
      ],
    },
  ],
  [
    "under the greatest couple",
    `${pendulum()}; couple 10 N·m on O A ccw; find phi`,
    { equilibria: [[PI / 2, unstable]] },
  ],
  [
    "under nearly the greatest couple",
    `${pendulum()}; couple 9.9999 N·m on O A ccw; find phi`,
    {
      equilibria: [
        [asin(0.99999), stable],
        [PI - asin(0.99999), unstable],
      ],
    },
  ],
  ["under too great a couple", `${pendulum()}; couple 10.001 N·m on O A ccw; find phi`, { errors: ["no-equilibrium"] }],
  [
    "on a cord",
    `${pendulum().replace("rod", "cord")}; force 10 N at A right; find phi`,
    { equilibria: [[PI / 4, stable]] },
  ],
  [
    "double pendulum pulled aside",
    `let l = 1 m; coord a = 10 deg; coord b = 20 deg; point O = (0, 0); point A = l (sin(a), -cos(a)); point B = A + l (sin(b), -cos(b))
 rod O A; rod A B; pin O; weight 10 N on O A; weight 10 N on A B; force 5 N at B right; find a, b`,
    {
      a: atan(1 / 3),
      b: PI / 4,
      equilibria: [
        [atan(1 / 3) - PI, -0.75 * PI, unstable],
        [atan(1 / 3) - PI, PI / 4, unstable],
        [atan(1 / 3), -0.75 * PI, unstable],
        [atan(1 / 3), PI / 4, stable],
      ],
    },
  ],
  [
    "chain of four rods",
    `${[1, 2, 3, 4].map((k) => `coord t${k} = 20 deg in 0 .. 90 deg`).join("; ")}; point A0 = (0, 0)
 ${[1, 2, 3, 4].map((k) => `point A${k} = A${k - 1} + (sin(t${k}), -cos(t${k})); rod A${k - 1} A${k}; weight 2 on A${k - 1} A${k}`).join("; ")}
 pin A0; force 3 at A4 right; find t1, t2, t3, t4`,
    { equilibria: [[atan(3 / 7), atan(3 / 5), PI / 4, atan(3), stable]] },
  ],
  [
    "one angle asked of two",
    `coord a = 10 deg; coord b = 20 deg; point O = (0, 0); point A = (sin(a), -cos(a)); point B = A + (sin(b), -cos(b))
 rod O A; rod A B; pin O; force 1 at B down; force F at B right; find a, F`,
    { a: 20 * deg, F: tan(20 * deg) },
  ],
  [
    "post below its critical load",
    post(50),
    {
      equilibria: [
        [-PI / 3, unstable],
        [0, stable],
        [PI / 3, unstable],
      ],
    },
  ],
  ["post at its critical load", post(100), { equilibria: [[0, unstable]] }],
  ["post above its critical load", post(150), { equilibria: [[0, unstable]] }],
  ["coiled post at its critical load", coiled("100 N"), { equilibria: [[0, stable]] }],
  [
    "coiled post just buckled",
    coiled("100 N (2 deg)/sin(2 deg)"),
    {
      equilibria: [
        [-2 * deg, stable],
        [0, unstable],
        [2 * deg, stable],
      ],
    },
  ],
  [
    "coiled post barely buckled",
    coiled("100 N (0.5 deg)/sin(0.5 deg)"),
    {
      equilibria: [
        [-0.5 * deg, stable],
        [0, unstable],
        [0.5 * deg, stable],
      ],
    },
  ],
  ["two-link column below its critical load", column(0.38), { equilibria: [[0, 0, stable]] }],
  ["two-link column above its critical load", column(0.5), { equilibria: [[0, 0, unstable]] }],
  [
    "balanced lamp",
    `coord phi = 40 deg in 10 deg .. 170 deg; point O = (0, 0); point C = (0, 1 m); point A = (1 m sin(phi), 1 m cos(phi))
 rod O A; pin O; pin C; spring A C stiffness 50 N/m rest 0; force 50 N at A down; find phi`,
    { equilibria: [[40 * deg, neutral]] },
  ],
  [
    "balanced lever",
    `coord phi = 20 deg; point O = (0, 0); point A = polar(1 m, phi); point B = -2 A; rod B O A; pin O
 force 20 N at A down; force 10 N at B down; find phi`,
    { equilibria: [[20 * deg, neutral]] },
  ],
  [
    "rod between a wall and a peg",
    `let a = 0.2 m; let l = 2 m; coord theta = 30 deg in 5 deg .. 85 deg; point C = (a, 0); point A = (0, -a cot(theta)); point B = A + l (sin(theta), cos(theta))
 rod A B; pin C; sleeve C on A B; slider A vertical; weight 10 N on A B; find theta`,
    { equilibria: [[asin(cbrt(0.2)), unstable]] },
  ],
  [
    "rod in a bowl",
    `let R = 1 m; let l = 3 m; coord theta = 30 deg in 1 deg .. 60 deg; point C = (R, 0); point A = C - polar(2 R cos(theta), theta); point B = A + polar(l, theta)
 rod A B; pin C; sleeve C on A B; constraint len(A) <= R; weight 10 N on A B; find theta`,
    { equilibria: [[acos((1.5 + sqrt(34.25)) / 8), stable]] },
  ],
  [
    "rod on two slopes",
    `coord theta = 0 deg in -25 deg .. 55 deg; point A = polar(2 m sin(60 deg - theta), 150 deg); point B = polar(2 m sin(30 deg + theta), 60 deg)
 rod A B; slider A angle 150 deg; slider B angle 60 deg; weight 10 N on A B; find theta`,
    { equilibria: [[30 * deg, unstable]] },
  ],
  [
    "sliding rod with a spring",
    `let l = 1 m; coord theta = 30 deg in 0 .. 90 deg; point O = (0, 0); point A = (l sin(theta), 0); point B = (0, l cos(theta)); point W = (-1 m, 0)
 rod A B; slider A horizontal; slider B vertical; pin W; spring W A stiffness 100 N/m rest 1 m; weight 100 N on A B; find theta`,
    {
      equilibria: [
        [0, stable],
        [PI / 3, unstable],
      ],
    },
  ],
  [
    "two springs in series",
    `coord x = 1 m; coord y = 2 m; point O = (0, 0); point A = (0, -x); point B = (0, -y); pin O; slider A vertical; slider B vertical
 spring O A stiffness 100 N/m rest 1 m; spring A B stiffness 50 N/m rest 1 m; force 10 N at A down; force 10 N at B down; find x, y`,
    { x: 1.2, y: 2.4 },
  ],
  [
    "a weight on a spring, from zero",
    `coord x = 0; point O = (0, 0); point A = (0, -0.5 m - x); pin O; slider A vertical; spring O A stiffness 2 kN/m rest 0.5 m; force 10 N at A down; find x`,
    { x: 0.005 },
  ],
  [
    "a stiff spring",
    `coord phi = 0 deg in -30 deg .. 30 deg; point O = (0, 0); point A = polar(1 m, phi); rod O A; pin O; coil 1e6 N·m on O A rest 0; couple 1 N·m on O A ccw; find phi`,
    { equilibria: [[1e-6, stable]] },
  ],
  [
    "elastic pendulum",
    `coord r = 1 m in 0.1 m .. 3 m; coord theta = 10 deg; point O = (0, 0); point A = r (sin(theta), -cos(theta)); pin O
 spring O A stiffness 100 N/m rest 1 m; force 40 N at A down; force 30 N at A right; find r, theta`,
    {
      equilibria: [
        [0.5, atan(0.75) - PI, unstable],
        [1.5, atan(0.75), stable],
      ],
    },
  ],
  [
    "bead on a cubic wire",
    `coord x = 0.3 in -3 .. 3; point A = (x, x^3 - 3x); constraint A.y = A.x^3 - 3 A.x; force 1 at A down; find x`,
    {
      equilibria: [
        [-1, unstable],
        [1, stable],
      ],
    },
  ],
  [
    "bead at an inflection",
    `coord x = 0.3 in -1 .. 2; point A = (x, x^3); constraint A.y = A.x^3; force 1 at A down; find x`,
    { equilibria: [[0, unstable]] },
  ],
  [
    "bead in a flat hollow",
    `coord x = 0.3 in -1 .. 2; point A = (x, x^4); constraint A.y = A.x^4; force 1 at A down; find x`,
    { equilibria: [[0, stable]] },
  ],
  [
    "bead on a flatter crest",
    `coord x = 0.3 in -1 .. 2; point A = (x, -x^6); constraint A.y = -A.x^6; force 1 at A down; find x`,
    { equilibria: [[0, unstable]] },
  ],
  [
    "bead on a wire far from the figure",
    `coord x = 0; point A = (x, (x - 30)^2); constraint A.y = (A.x - 30)^2; force 1 at A down; find x`,
    { equilibria: [[30, stable]] },
  ],
  [
    "particle on a saddle",
    `coord x = 0.3; coord y = 0.2; point A = (x, y, x^2 - y^2); constraint A.z = A.x^2 - A.y^2; force 1 at A down; force 1 at A right; find x, y`,
    { equilibria: [[0.5, 0, unstable]] },
  ],
  [
    "particle in a trough",
    `coord x = 0.3; coord y = 0.2; point A = (x, y, x^2); constraint A.z = A.x^2; force 1 at A down; find x, y`,
    { equilibria: [[0, 0.2, neutral]] },
  ],
  [
    "spherical pendulum in a wind",
    `coord theta = 20 deg in 1 deg .. 179 deg; coord psi = 30 deg; point O = (0, 0, 0); point A = (sin(theta) cos(psi), sin(theta) sin(psi), -cos(theta))
 rod O A; pin O; force 1 at A down; force 1 at A along (0, 1, 0); find theta, psi`,
    {
      equilibria: [
        [PI / 4, PI / 2, stable],
        [0.75 * PI, -PI / 2, unstable],
      ],
    },
  ],
  [
    "loaded disc on a slope",
    `let R = 1 m; let a = asin(0.25); coord phi = 0 deg; point O = polar(-R phi, a); point C = O + 0.5 m (sin(phi), -cos(phi))
 wheel O radius R with C; roll O angle a; force 10 N at C down; find phi`,
    {
      equilibria: [
        [PI / 6, stable],
        [(5 * PI) / 6, unstable],
      ],
    },
  ],
  [
    "rocking on a fixed cylinder",
    `coord phi = 5 deg in -20 deg .. 20 deg; point O = (0, 0); point A = 3 (-sin(phi), cos(phi)); point C = A - 0.5 (-sin(3 phi), cos(3 phi))
 wheel O radius 2; wheel A radius 1 with C; clamp wheel O; rod O A; mesh O A; force 1 at C down; find phi`,
    { equilibria: [[0, stable]] },
  ],
  [
    "weight lifting a rod over a pulley",
    `coord theta = 50 deg in 10 deg .. 170 deg; point O = (0, 0); point C = (0, 1 m); point A = 1 m (sin(theta), cos(theta))
 point W near (0, 0.5 m); rod O A; pin O; pin C; slider W vertical; constraint len(A - C) + C.y - W.y <= 2.5 m; weight 20 N on O A; force 10 N at W down; find theta`,
    { equilibria: [[PI / 3, unstable]] },
  ],
  [
    "hanging weight that is free to swing",
    `coord theta = 20 deg in -80 deg .. 80 deg; point O = (0, 0); point A = 1 m (sin(theta), -cos(theta)); point W = A - (0, 0.5 m)
 rod O A; cord A W; pin O; force 10 N at W down; force 10 N at A right; find theta`,
    { equilibria: [[PI / 4, stable]] },
  ],
  [
    "four-bar placed by lengths",
    `coord phi = 60 deg; point O = (0, 0); point D = (4 m, 0); point A = polar(1 m, phi); point B near (3 m, 3 m)
 rod O A; rod A B length 4 m; rod D B length 3 m; pin O; pin D; couple 1 N·m on D B cw; find phi`,
    {
      equilibria: [
        [acos(2 / 3) - PI, unstable],
        [acos(0.8), stable],
      ],
    },
  ],
  [
    "rocker that cannot turn fully",
    `coord phi = 10 deg; point O = (0, 0); point A = polar(2 m, phi); point B near (3 m, 0)
 rod O A; rod A B length 1 m; pin O; slider B horizontal; force 10 N at B right; find phi`,
    { equilibria: [[0, stable]] },
  ],
  [
    "pendulum on a free trolley",
    `coord x = 0 m; coord phi = 20 deg; point A = (x, 0); point B = A + 1 m (sin(phi), -cos(phi)); rod A B; slider A horizontal
 force 10 N at B down; find phi`,
    {
      equilibria: [
        [0, stable],
        [PI, unstable],
      ],
    },
  ],
  [
    "a position, with a second coordinate left out",
    `coord a = 10 deg; coord b = 20 deg; point O = (0, 0); point A = (sin(a), -cos(a)); point B = A + (sin(b), -cos(b))
 rod O A; rod A B; pin O; force 1 at B down; force 1 at A right; find a`,
    { errors: ["no-equilibrium"] },
  ],
  [
    "a position and a force are too much",
    `${pendulum()}; force F at A right; find phi, F`,
    { errors: ["indeterminate"] },
  ],
  [
    "three hinges with a spring: snap-through",
    `coord y = 0.5 m in -2 m .. 2 m; point A = (-4 m, 0); point C = (0, y); pin A; slider C vertical
 spring A C stiffness 100 N/m rest sqrt(17) m; find y`,
    {
      equilibria: [
        [-1, stable],
        [0, unstable],
        [1, stable],
      ],
    },
  ],
  [
    "rod at the end of its slider's travel",
    `coord x = 0.5 m in 0 .. 1 m; point A = (x, 0); point B = (0, sqrt(1 m^2 - x^2)); rod A B; slider A horizontal; slider B vertical
 force 10 N at A left; force 10 N at B down; find x`,
    { equilibria: [[sqrt(0.5), unstable]] },
  ],
  [
    "an angle in radians",
    `${pendulum().replace("20 deg", "pi/6 rad")}; find phi`,
    {
      equilibria: [
        [0, stable],
        [PI, unstable],
      ],
    },
  ],
  [
    "a spring that shrinks to nothing",
    "coord x = 1; point O = (0, 0); point A = (x, 0); pin O; slider A horizontal; spring O A stiffness 10 rest 0; find x",
    { equilibria: [[0, stable]] },
  ],
  ["two-link column at its critical load", column("(3 - sqrt(5))/2"), { equilibria: [[0, 0, stable]] }],
  ["surface that falls only between its axes", surface("x^4 + y^4 - 3 x^2 y^2"), { equilibria: [[0, 0, unstable]] }],
  ["surface that falls only along a curve", surface("(y - x^2) (y - 3 x^2)"), { equilibria: [[0, 0, unstable]] }],
  ["surface that rises along a curve", surface("(y - x^2)^2 + x^4"), { equilibria: [[0, 0, stable]] }],
  [
    "spherical pendulum at its poles",
    `coord theta = 20 deg; coord psi = 30 deg; point O = (0, 0, 0); point A = (sin(theta) cos(psi), sin(theta) sin(psi), -cos(theta))
    rod O A; pin O; force 1 at A down; find theta, psi`,
    {
      equilibria: [
        [0, PI / 6, stable],
        [PI, PI / 6, unstable],
      ],
    },
  ],
];
