// Loaded after p5 and a sketch that stops by itself. It reports the canvas as a PNG, in base 64.
/* global window, document */

window.setTimeout(() => {
  document.title = `RESULT ${document.querySelector("canvas").toDataURL().split(",")[1]} END`;
}, 2000);
