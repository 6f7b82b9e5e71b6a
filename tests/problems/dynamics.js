// The general equation of dynamics, from rest: [name, model, answers].
import { deg } from "../support/models.js";

const { sin, cos, tan, sqrt } = Math;
const [g, s, c] = [9.8, sin(30 * deg), cos(30 * deg)];

const gravity = "let g = 9.8 m/s^2";
/** A particle with its weight. */
const heavy = (mass, point) => `mass ${mass} kg at ${point}; force ${mass} kg g at ${point} down`;
const table = (
  mu,
) => `${gravity}; point A = (0, 0.1 m); point O = (2 m, 0); point B = (2.1 m, -1 m); wheel O radius 0.1 m; pin O; slider A horizontal friction ${mu}
 cord A cw O to B; ${heavy(4, "A")}; ${heavy(2, "B")}; find a = acceleration B down; find T = tension A O`;
const wedge = (9.8 * 2 * s * c) / (5 + 2 * s * s);

export const problems = [
  [
    "Atwood machine with a heavy pulley",
    `${gravity}; point O = (0, 0); point A = (-0.2 m, -1 m); point B = (0.2 m, -1 m); wheel O radius 0.2 m; pin O; cord A cw O to B
 ${heavy(3, "A")}; ${heavy(2, "B")}; inertia 0.08 kg·m^2 on wheel O
 find a = acceleration A down; find T1 = tension A O; find T2 = tension O B; find e = acceleration wheel O ccw; find R = reaction O up`,
    { a: 1.4, T1: 25.2, T2: 22.4, e: 7, R: 47.6 },
  ],
  [
    "double Atwood machine",
    `${gravity}; point O = (0, 0); point A = (-0.3 m, -1 m); point P = (0.3 m, -1 m); point B = (0.2 m, -2 m); point C = (0.4 m, -2 m)
 wheel O radius 0.3 m; wheel P radius 0.1 m; pin O; cord A cw O to P; cord B cw P to C; ${heavy(3, "A")}; ${heavy(2, "B")}; ${heavy(1, "C")}
 find a = acceleration A down; find b = acceleration B down`,
    { a: g / 17, b: (5 * g) / 17 },
  ],
  ["block dragged over a rough table", table(0.2), { a: (1.2 * g) / 6, T: 1.6 * g }],
  ["block that friction holds", table(0.6), { a: 0, T: 2 * g }],
  [
    "block down a rough slope",
    `${gravity}; point A = (0, 0); slider A angle 30 deg friction 0.2; ${heavy(2, "A")}; find a = acceleration A angle 210 deg`,
    { a: g * (s - 0.2 * c) },
  ],
  [
    "block on a free wedge",
    `${gravity}; point A = (0, 0); point B = polar(2 m, 30 deg); point C = (B.x, 0); point D = B/2; plate A B C; guide A C; sleeve D on A B
 mass 5 kg at C; ${heavy(2, "D")}; find a = acceleration C right; find N = reaction D angle 120 deg`,
    { a: wedge, N: (5 * wedge) / s },
  ],
  [
    "yo-yo",
    `${gravity}; point A = (-0.1 m, 1 m); point O = (0, 0); wheel O radius 0.1 m; pin A; cord A ccw O; ${heavy(2, "O")}; inertia 0.01 kg*m^2 on wheel O
 find a = acceleration O down; find T = tension A O`,
    { a: (2 * g) / 3, T: (2 * g) / 3 },
  ],
  [
    "rod let go level",
    `${gravity}; point O = (0, 0); point C = (1 m, 0); point A = (2 m, 0); rod O C A; pin O; ${heavy(3, "C")}; inertia 1 kg·m² on O A
 find e = acceleration O A cw; find R = reaction O up`,
    { e: 0.75 * g, R: 0.75 * g },
  ],
  [
    "ladder let go",
    `${gravity}; coord theta = 60 deg; point A = (2 m cos(theta), 0); point B = (0, 2 m sin(theta)); point C = (A + B)/2; rod A C B
 slider A horizontal; slider B vertical; ${heavy(3, "C")}; inertia 1 kg·m² on A B; find e = acceleration A B ccw; find N = reaction B right`,
    { e: 0.375 * g, N: 3 * 0.375 * g * c },
  ],
  [
    "pendulum on a trolley",
    `${gravity}; point A = (0, 0); point B = polar(1 m, -60 deg); rod A B; slider A horizontal; mass 5 kg at A; ${heavy(2, "B")}
 find a = acceleration A right; find T = tension A B`,
    { a: wedge, T: (5 * wedge) / s },
  ],
  [
    "pendulum on an accelerating support",
    `${gravity}; let a0 = 3 m/s^2; point A = (0, 0); point B = (0, -1 m); rod A B; slider A horizontal; constraint A.x = a0 t^2/2
 ${heavy(2, "B")}; find e = acceleration A B cw; find a = acceleration A right`,
    { e: 3, a: 3 },
  ],
  [
    "weight in a lift",
    `${gravity}; point A = (0, 0); point B = (0, -1 m); cord A B; slider A vertical; constraint A.y = 1 m/s^2 t^2; ${heavy(2, "B")}
 find T = tension A B; find a = acceleration B up`,
    { T: 23.6, a: 2 },
  ],
  [
    "bead on a turning rod",
    `point O = (0, 0); point A = (2 m, 0); point D = (1 m, 0); rod O A; pin O; sleeve D on O A; constraint arg(A) = 3 rad/s t; mass 1 kg at D
 find a = acceleration D right`,
    { a: 0 },
  ],
  [
    "roller driven by a couple",
    `${gravity}; point O = (0, 0); wheel O radius 0.5 m; roll O horizontal; ${heavy(4, "O")}; inertia 0.5 kg·m² on wheel O; couple 6 N·m on wheel O cw
 find a = acceleration O right; find F = reaction O right`,
    { a: 2, F: 8 },
  ],
  [
    "roller pulled from the top",
    `${gravity}; point O = (0, 0); point P = (2 m, 0.4 m); point B = (2.1 m, -1 m); wheel O radius 0.5 m; wheel P radius 0.1 m; roll O horizontal; pin P
 cord B ccw P ccw O; mass 8 kg at O; inertia 1 kg·m² on wheel O; ${heavy(1, "B")}; find a = acceleration B down`,
    { a: g / 4 },
  ],
  [
    "planetary gear driven by its arm",
    `point O = (0, 0); point A = (0.3 m, 0); wheel O radius 0.2 m; wheel A radius 0.1 m; rod O A; clamp wheel O; mesh O A
 mass 2 kg at A; inertia 0.01 kg·m² on wheel A; inertia 0.03 kg·m² on O A; couple 3 N·m on O A ccw; find e = acceleration O A ccw`,
    { e: 10 },
  ],
  [
    "mass on a stretched spring",
    `point O = (0, 0); point A = (1.2 m, 0); pin O; slider A horizontal; spring O A stiffness 100 N/m rest 1 m; mass 4 kg at A; find a = acceleration A left`,
    { a: 5 },
  ],
  [
    "a mass named m",
    `let m = 2 kg; let g = 9.8 m/s^2; let r = 0.1 m; point O = (0, 0); wheel O radius r; roll O angle -30 deg; mass m at O; inertia m r^2/2 on wheel O; force m g at O down
 find a = acceleration O angle -30 deg`,
    { a: g / 3 },
  ],
  [
    "a cord that goes slack",
    `${gravity}; point O = (0, 0); point A = polar(1 m, 30 deg); pin O; cord O A; ${heavy(1, "A")}; find a = acceleration A down`,
    { errors: ["slack-cord"] },
  ],
  [
    "a load on no mass",
    `point A = (0, 0); slider A horizontal; force 1 N at A right; find a = acceleration A right`,
    { errors: ["no-equilibrium"] },
  ],
  [
    "an unknown force leaves it open",
    `point A = (0, 0); slider A horizontal; mass 1 kg at A; force P at A right; find P; find a = acceleration A right`,
    { errors: ["indeterminate"] },
  ],
  [
    "the force for a given acceleration",
    `${gravity}; point A = (0, 0); point B = polar(1 m, -60 deg); rod A B; slider A horizontal; constraint A.x = -g tan(30 deg) t^2/2; ${heavy(2, "B")}
 find e = acceleration A B ccw; find T = tension A B`,
    { e: 0, T: 2 * g * sqrt(1 + tan(30 * deg) ** 2) },
  ],
  [
    "particle let go on a sphere",
    `${gravity}; point A = (0.6 m, 0, 0.8 m); constraint len(A) >= 1 m; ${heavy(1, "A")}; find a = acceleration A down; find N = reaction A along A`,
    { a: 0.36 * g, N: 0.8 * g },
  ],
  [
    "skate on a slope",
    `point A = (0, 0); point B = polar(1 m, 60 deg); rod A B; constraint rate(A.x) (B.y - A.y) = rate(A.y) (B.x - A.x); mass 2 kg at A; inertia 1 kg·m² on A B
 force 8 N at A right; find a = acceleration A angle 60 deg`,
    { a: 2, dof: 2 },
  ],
];
