// Ranges of equilibrium with Coulomb friction: [name, model, answers].
import { deg } from "../support/models.js";

const { sin, cos, tan, atan, PI } = Math;

const block = (slope, mu) => `point A = (0, 0); slider A angle ${slope} deg friction ${mu}; force 100 N at A down`;
const ladder = (floor, wall) => `point A = (4 m cos(theta), 0); point B = (0, 4 m sin(theta)); rod A B
 slider A horizontal friction ${floor}; slider B vertical ${wall ? `friction ${wall}` : ""}`;
const [rho, slope] = [atan(0.2), 30 * deg];

export const problems = [
  [
    "block pulled along a slope",
    `${block(30, 0.2)}; force P at A angle 30 deg; find P`,
    { P: [50 - 20 * cos(slope), 50 + 20 * cos(slope)] },
  ],
  [
    "block pushed level",
    `${block(30, 0.2)}; force P at A right; find P`,
    { P: [100 * tan(slope - rho), 100 * tan(slope + rho)] },
  ],
  ["block that jams", `${block(60, 0.8)}; force P at A right; find P`, { P: [100 * tan(60 * deg - atan(0.8)), null] }],
  [
    "block that holds itself",
    `${block(10, 0.3)}; find F = reaction A angle 10 deg; find N = reaction A angle 100 deg`,
    { F: 100 * sin(10 * deg), N: 100 * cos(10 * deg) },
  ],
  ["block on the point of slipping", `${block(45, 1)}; find R = reaction A up`, { R: 100 }],
  ["block that slips", `${block(30, 0.2)}; find R = reaction A up`, { errors: ["no-equilibrium"] }],
  ["no friction at all", `${block(30, 0)}; force P at A angle 30 deg; find P`, { P: [50, 50] }],
  [
    "block pressed to a wall",
    `point A = (0, 0); slider A vertical friction 0.25; force 100 N at A down; force P at A right; find P`,
    { P: [400, null] },
  ],
  [
    "the angle of repose",
    `let a = 5 deg in 0 .. 90 deg; point A = (0, 0); slider A angle a friction 0.2; force 100 N at A down; find a`,
    { a: [-rho, rho] },
  ],
  ["the least coefficient", `let f = 0.1; ${block(30, "f")}; find f`, { f: [tan(slope), null] }],
  [
    "ladder on a rough floor",
    `coord theta = 70 deg in 1 deg .. 90 deg; ${ladder(0.3)}; weight 200 N on A B; find theta`,
    { theta: [atan(1 / 0.6), PI / 2] },
  ],
  [
    "ladder, rough at both ends",
    `coord theta = 30 deg in 1 deg .. 90 deg; ${ladder(0.4, 0.3)}; weight 200 N on A B; find theta`,
    { theta: [atan(0.88 / 0.8), PI / 2] },
  ],
  [
    "how far up a ladder",
    `let s = 1 m; let theta = 60 deg; ${ladder(0.3).replace("rod A B", "point C = A + s unit(B - A); rod A C B")}
 weight 200 N on A B; force 600 N at C down; find s`,
    { s: [(-960 * tan(60 * deg) - 400) / 600, (960 * tan(60 * deg) - 400) / 600] },
  ],
  [
    "the friction that a ladder needs",
    `let f = 0.5; let theta = 60 deg; ${ladder("f", "f")}; weight 200 N on A B; find f`,
    { f: [tan(15 * deg), null] },
  ],
  [
    "the reactions of a rough ladder",
    `let theta = 45 deg; ${ladder(0.5, 0.5)}; weight 200 N on A B; find N = reaction B right`,
    { N: [200 / 3, 100] },
  ],
  [
    "wedge under a load",
    `let a = 10 deg; point A = (0, 0); point B = polar(1 m, a); point C = (B.x, 0); point D = B/2
 plate A B C; guide A C; sleeve D on A B friction 0.2; slider D vertical; force 1 kN at D down; force P at C left; find P`,
    { P: [1000 * tan(10 * deg - rho), 1000 * tan(10 * deg + rho)] },
  ],
  [
    "wedge, rough on every face",
    `let a = 10 deg; point A = (0, 0); point B = polar(1 m, a); point C = (B.x, 0); point D = B/2
 plate A B C; slider A horizontal friction 0.2; slider C horizontal friction 0.2; sleeve D on A B friction 0.2; slider D vertical; force 1 kN at D down; force P at C left; find P`,
    { P: [1000 * (tan(10 * deg - rho) - 0.2), 1000 * (tan(10 * deg + rho) + 0.2)] },
  ],
  [
    "bracket that locks on a post",
    `let x = 1 m; point A = (-0.05 m, 0.2 m); point B = (0.05 m, 0); point C = (x, 0.1 m); plate A B C
 slider A vertical friction 0.25; slider B vertical friction 0.25; force 100 N at C down; find x`,
    { x: [0.4, null] },
  ],
  [
    "slider-crank with a rough slider",
    `point O = (0, 0); point A = (0, 3 m); point B = (4 m, 0); rod O A; rod A B; pin O; slider B horizontal friction 0.2
 force 100 N at B left; couple M on O A cw; find M; find S = tension A B`,
    { M: [300 / 1.15, 300 / 0.85], S: [-125 / 0.85, -125 / 1.15] },
  ],
  [
    "block and hanging weight",
    `point A = (0, 0.1 m); point O = (2 m, 0); point B = (2.1 m, -1 m); wheel O radius 0.1 m; pin O; slider A horizontal friction 0.3
 cord A cw O to B; force 100 N at A down; force W at B down; find W`,
    { W: [0, 30] },
  ],
  [
    "block on a spring: the dead zone",
    `coord x = 1 m in 0.2 m .. 2 m; point O = (0, 0); point A = (x, 0); pin O; slider A horizontal friction 0.2
 spring O A stiffness 100 N/m rest 1 m; force 50 N at A down; find x`,
    { x: [0.9, 1.1] },
  ],
  [
    "collar on a turning rod",
    `coord phi = 0 deg in -80 deg .. 80 deg; point O = (0, 0); point A = polar(2 m, phi); point D = A/2; rod O A; pin O; sleeve D on O A friction 0.2
 force 10 N at D down; couple M on O A ccw; find phi, M`,
    { phi: [-rho, rho], M: 10 },
  ],
  [
    "shoe brake",
    `point O = (0, 0); point K = (0, 0.2 m); point A = (-0.4 m, 0.2 m); point B = (0.6 m, 0.2 m); wheel O radius 0.2 m with K; rod A B; pin O; pin A
 sleeve K on A B friction 0.5; force 100 N at B down; couple M on wheel O ccw; find M`,
    { M: [-25, 25] },
  ],
  [
    "pendulum on a rough slider",
    `coord phi = 10 deg; point A = (0, 0); point B = A + (sin(phi), -cos(phi)); rod A B; slider A horizontal friction 0.3
    force 1 at B down; force 0.2 at B right; find phi`,
    { phi: atan(0.2) },
  ],
];
