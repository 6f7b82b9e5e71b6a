// WCAG 2.2 AA, as far as axe-core can tell, and reflow without scrolling sideways.
import assert from "node:assert/strict";
import axe from "axe-core";

