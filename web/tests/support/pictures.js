// Looks at a PNG with the browser's own decoder.

/**
 * Runs in the page: a picture's size, and its shares of paper and of violet ink.
 * @param {string} base64
 */
async function measure(base64) {
  const picture = await createImageBitmap(
    new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
  );
  const { width, height } = picture;
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d")
  );
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  let [paper, violet] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.subarray(at, at + 3);
    if (red > 200 && green > 190 && blue < red) paper++;
    if (blue > red + 40 && red > green) violet++;
  }
  return { width, height, paper: paper / width / height, violet: violet / width / height };
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {Buffer} png
 */
export const measurePicture = (page, png) => page.evaluate(measure, png.toString("base64"));
