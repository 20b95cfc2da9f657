// Keeps the canvas to a size that a phone can draw, from its first frame.
//
// winit sizes the canvas from the browser's own pixel ratio and has no setting to cap it, so the
// three places where it reads that ratio are given a capped one.

/** Finer than this costs battery and shows no more. */
const MOST_RATIO = 2;
/** Phones crash past this many pixels a side. */
const MOST_SIDE_PIXELS = 4096;

/** @param {number} textureSidePixels The graphics adapter's own limit. */
export function capPixelRatio(textureSidePixels) {
  const trueRatio = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get?.bind(window);
  const startingRatio = devicePixelRatio;
  const sidePixels = Math.min(MOST_SIDE_PIXELS, textureSidePixels) - 1;
  const capped = () =>
    Math.min(trueRatio?.() ?? startingRatio, MOST_RATIO, sidePixels / Math.max(innerWidth, innerHeight));

  let ratio = capped();
  Object.defineProperty(window, "devicePixelRatio", { get: () => ratio, configurable: true });
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");

  /** @type {Set<() => void>} */
  const watchers = new Set();
  const trueMatchMedia = matchMedia.bind(window);
  /** @param {string} media */
  const matchCapped = (media) => {
    if (!media.startsWith("(resolution:")) return trueMatchMedia(media);
    const watched = ratio;
    return {
      media,
      get matches() {
        return ratio === watched;
      },
      addListener: watchers.add.bind(watchers),
      removeListener: watchers.delete.bind(watchers),
    };
  };
  Object.assign(window, { matchMedia: matchCapped });

  const follow = () => {
    if (ratio === capped()) return;
    ratio = capped();
    for (const watcher of [...watchers]) watcher();
  };
  // Zooming resizes the window, but moving it to another monitor need not.
  const followMonitor = () => {
    follow();
    const query = trueMatchMedia(`(resolution: ${trueRatio?.() ?? startingRatio}dppx)`);
    query.addEventListener("change", followMonitor, { once: true });
  };
  addEventListener("resize", follow);
  followMonitor();
}
