import "../../site/widgets.js";
