/** A real finger, so that the browser decides for itself whether to scroll. */
export async function swipe(page, from, dx, dy) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (let step = 1; step <= 12; step++)
    await touch("touchMove", { x: from.x + (dx * step) / 12, y: from.y + (dy * step) / 12 });
  await touch("touchEnd");
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}
