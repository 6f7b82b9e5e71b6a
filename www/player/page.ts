// What every exported page does: it takes its styles, and tells a page that frames it how tall it is.
import styles from "./page.css";
import { addStyles } from "./styles.js";

addStyles(styles);

if (parent !== window) {
  document.documentElement.classList.add("framed");
  let told = 0;
  // The body's height, not the window's, so that the answer to this message causes no other.
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height && height !== told) parent.postMessage({ subject: "lti.frameResize", height }, "*");
    told = height;
  }).observe(document.body);
}
