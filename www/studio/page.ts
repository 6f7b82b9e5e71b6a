// The entry of the studio's page.
import "../site/widgets.js";
import { Studio } from "./studio.js";

customElements.define("teacher-studio", Studio);
