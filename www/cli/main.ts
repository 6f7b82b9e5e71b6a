import "../engine/node.js";
