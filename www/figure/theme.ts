import { css } from "lit";

/**
 * One colour for each role, after Okabe and Ito, so that colour-blind readers can tell them apart.
 * A course sets `--vw-force` and so on; styles inside the widget read the resolved `--force`.
 * Light or dark follows the `color-scheme` of the host.
 */
export const roleColours = css`
  :host {
    --paper: var(--vw-paper, light-dark(#ffffff, #16191e));
    --structure: var(--vw-structure, light-dark(#1f2933, #e3e8ee));
    --body: var(--vw-body, light-dark(#e4e9ef, #39424e));
    --construction: var(--vw-construction, light-dark(#5c6773, #a2adb9));
    --force: var(--vw-force, light-dark(#c2410c, #ff9466));
    --reaction: var(--vw-reaction, light-dark(#8e2f8a, #eba0e0));
    --virtual: var(--vw-virtual, light-dark(#0069aa, #62bdf5));
    --highlight: var(--vw-highlight, light-dark(#ffd84d, #8a7000));
    --fault: var(--vw-fault, light-dark(#c0142f, #ff8791));
  }
`;
