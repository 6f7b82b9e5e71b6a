import "../engine/browser.js";
