// The engine's calls block the page, so work on several models is spread over tasks.

let queue: Promise<unknown> | undefined;

/** Callers go on one at a time, and the browser can paint between them. With nobody ahead, there is no wait. */
export function turn(): Promise<unknown> {
  const own = queue ?? Promise.resolve();
  // A message, since a timer is slowed to one a second in a tab that is not in front.
  const after = own
    .then(
      () =>
        new Promise((done) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => done(port1.close());
          port2.postMessage(0);
        }),
    )
    .then(() => {
      if (queue === after) queue = undefined;
    });
  queue = after;
  return own;
}
