/** Chooses where a model in space is first seen from. */
import { normalOf } from "./draw/constraints.js";
import { edges, type Subject } from "./draw/drawing.js";
import { best, boxOf, distance, distanceToSegment, nth, pairs, TURN } from "./geometry.js";
import { type Aspect, ORIGIN, View } from "./view.js";

/** In degrees, the most usual first: x towards the reader and to the left, y to the right. */
const AZIMUTHS = [28, 18, 38, 50, 62, 72, 115, -25, -60];
const ELEVATIONS = [20, 30, 14];
/** To look into a bowl. */
const STEEP = [42];

/** Of a few aspects, the one in which points and members hide each other least, and no tangent plane is edge on. */
export function aspectFor(subject: Subject): Aspect {
  const { scene, survey } = subject;
  const aspects = AZIMUTHS.flatMap((azimuth) =>
    [...ELEVATIONS, ...(survey.guises.some(({ kind }) => kind === "surface") ? STEEP : [])].map((elevation) => ({
      azimuth: (azimuth * TURN) / 360,
      elevation: (elevation * TURN) / 360,
    })),
  );
  const cords = scene.joints.flatMap((joint) => (joint.kind === "cord" ? pairs(joint.ends) : []));
  const lines = [...scene.bodies.flatMap(edges), ...cords].slice(0, 40);
  const normals = survey.guises.flatMap((guise) =>
    guise.kind === "surface" ? [normalOf(subject, guise.joint, guise.point)] : [],
  );
  return best(aspects, (aspect, index) => {
    const view = new View(ORIGIN, [0, 0], 1, aspect);
    const points = scene.points.map(view.place);
    const box = boxOf(points);
    const near = (gap: number) =>
      Math.max(0, 1 - gap / (Math.hypot(box.right - box.left, box.bottom - box.top) || 1) / 0.14) ** 2;
    const hidden = points
      .slice(0, 24)
      .flatMap((p, i) => [
        ...points.slice(0, i).map((other) => near(distance(p, other))),
        ...lines.map(([a, b]) => (a === i || b === i ? 0 : near(distanceToSegment(p, nth(points, a), nth(points, b))))),
      ]);
    const edgeOn = normals.map(
      (normal) =>
        4 *
        Math.max(
          0,
          0.5 -
            (Math.abs(normal[2]) < 0.3
              ? Math.abs(view.nearness(normal))
              : view.nearness(normal) * Math.sign(normal[2])),
        ),
    );
    return [...hidden, ...edgeOn].reduce((sum, each) => sum + each, index * 0.015);
  });
}
