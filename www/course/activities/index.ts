// The course's activities. Only lessons that hold one load this, and the widget's own bundle never does.
import "../../site/widgets.js";
import { Coordinates } from "./coordinates.js";
import { Cord } from "./cord.js";
import { Equations } from "./equations.js";
import { Ideal } from "./ideal.js";
import { OneAtATime } from "./one-at-a-time.js";
import { VariedPath } from "./path.js";
import { RealAndVirtual } from "./real-and-virtual.js";
import { Skate } from "./skate.js";
import { Switches } from "./switches.js";
import { TwoMethods } from "./two-methods.js";

customElements.define("vw-equations", Equations);
customElements.define("vw-cord", Cord);
customElements.define("vw-skate", Skate);
customElements.define("vw-switches", Switches);
customElements.define("vw-coordinates", Coordinates);
customElements.define("vw-real-and-virtual", RealAndVirtual);
customElements.define("vw-two-methods", TwoMethods);
customElements.define("vw-ideal", Ideal);
customElements.define("vw-one-at-a-time", OneAtATime);
customElements.define("vw-path", VariedPath);
