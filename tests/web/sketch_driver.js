// Loaded after p5 and an exported sketch. It moves the real pointer to each of `positions`, lets
// p5 draw, and reports whether the canvas then has any red in it.
/* global window, document, PointerEvent, positions */

function isRed(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).includes(0xff0000ff);
}

async function follow(canvas) {
  const frame = canvas.getBoundingClientRect();
  let seen = "";
  window.noLoop();
  for (const [x, y] of positions) {
    const where = { clientX: frame.left + x, clientY: frame.top + y, pointerType: "mouse", bubbles: true };
    canvas.dispatchEvent(new PointerEvent("pointermove", where));
    await window.redraw();
    seen += isRed(canvas) ? "1" : "0";
  }
  return seen;
}

function report(text) {
  document.title = `RESULT ${text} END`;
}

window.addEventListener("error", (event) => report(event.message));
window.addEventListener("unhandledrejection", (event) => report(event.reason));

const sketchSetup = window.setup;
window.setup = () => {
  sketchSetup();
  window.noLoop();
  window.setTimeout(async () => report(await follow(document.querySelector("canvas"))), 100);
};
