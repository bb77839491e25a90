// The engine calls this function first. It leaves `lab` where lab.js takes it from.
(/** @type {import("./lab.js").Lab} */ lab) => {
  Object.assign(globalThis, { hitboxLab: lab });
  lab.moduleSource = (path) => {
    const source = lab.readText(path);
    if (source === null) throw new ReferenceError(`could not load module '${path}'`);
    return source;
  };
  lab.onRejection = () => {};
  lab.evaluate('import "./driver.js";', "/lib/javascript/start.js", true);
};
