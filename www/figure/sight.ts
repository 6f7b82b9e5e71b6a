/** Work that waits until its element is within a screen of the window. */

/** Known at once, where an observer would answer a frame later. */
export function isNear(element: Element): boolean {
  const [box] = element.getClientRects();
  return (
    !!box &&
    element.checkVisibility?.() !== false &&
    box.top < 2 * innerHeight &&
    box.bottom > -innerHeight &&
    box.left < 2 * innerWidth &&
    box.right > -innerWidth
  );
}

/** Calls back once, and never before this returns. Returns what cancels it. */
export function whenNear(element: Element, act: () => void): () => void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      act();
    },
    // Without a root of its own, a frame from another origin would get no margin. For the window the two add up.
    { root: document, rootMargin: "50%", scrollMargin: "50%" },
  );
  observer.observe(element);
  return () => observer.disconnect();
}

/**
 * Calls `step` in each frame with the seconds that have passed, until it returns false. Time stands still while the
 * element is far away, and a slow frame counts for `longest` at most. Returns what stops it.
 */
export function animate(element: Element, longest: number, step: (seconds: number) => boolean): () => void {
  let stop: () => void;
  const next = (then: number) => {
    const frame = requestAnimationFrame((now) => {
      if (!isNear(element)) stop = whenNear(element, () => next(performance.now()));
      else if (step(Math.min(Math.max(0, now - then) / 1000, longest))) next(now);
    });
    stop = () => cancelAnimationFrame(frame);
  };
  next(performance.now());
  return () => stop();
}
