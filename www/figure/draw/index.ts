/** Draws a system. Each stage keeps out of the way of those before it. */
import { drawAngle } from "./angles.js";
import { drawAxes } from "./axes.js";
import { drawBodies } from "./bodies.js";
import { drawConstraints, drawNormals } from "./constraints.js";
import type { Drawing } from "./drawing.js";
import { drawLengths, drawRadius, own } from "./lengths.js";
import { drawLinks } from "./links.js";
import { drawLoads } from "./loads.js";
import { drawPoints } from "./points.js";
import { drawRelease } from "./release.js";
import { drawSupports } from "./supports.js";
import { drawTracks } from "./tracks.js";

function drawMeasures(drawing: Drawing): void {
  const measures = drawing.survey.measures.map((measure, index) => ({
    measure,
    of: measure.of,
    key: `measure:${index}`,
  }));
  for (const { measure, of, key } of measures) {
    own(drawing, measure);
    if (of.kind === "angle") drawAngle(drawing, measure, of, key);
    else if (of.kind === "radius") drawRadius(drawing, { measure, of, key });
  }
  drawLengths(
    drawing,
    measures.flatMap(({ of, ...rest }) => (of.kind === "length" ? [{ of, ...rest }] : [])),
  );
}

/** Everything that belongs to the problem itself, whether or not its layer is shown. */
export function drawProblem(drawing: Drawing): void {
  drawBodies(drawing);
  drawLinks(drawing);
  drawConstraints(drawing);
  drawTracks(drawing);
  drawSupports(drawing);
  drawPoints(drawing);

  drawLoads(drawing);
  drawAxes(drawing);
  drawNormals(drawing);
  if (drawing.scene.release) drawRelease(drawing, drawing.scene.release);
  drawMeasures(drawing);
}
