// Runs innovation_nb on Pyodide. Each message calls a function of its page host.

let host, fetchWeights, weights;
const tell = (kind, data) => postMessage({ kind, data });

/** Downloads the files side by side, and reports the share that has arrived. */
async function download(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;
  const counting = (chunk, stream) => {
    tell("loading", { share: Math.min((arrived += chunk.length) / total, 1) });
    stream.enqueue(chunk);
  };
  const fetchOne = async (address) => {
    const response = await fetch(address).catch(() => null);
    if (!response?.ok) throw Error(`Could not download ${address}. Check the connection and reload.`);
    const counted = response.body.pipeThrough(new TransformStream({ transform: counting }));
    return new Response(counted).arrayBuffer();
  };
  return Promise.all(Object.keys(sizes).map(fetchOne));
}

async function start({ pyodide: folder, runtime, wheels, weights: address }) {
  const indexURL = new URL(folder, location).href;
  const interpreter = Object.entries(runtime).map(([name, size]) => [indexURL + name, size]);
  // Pyodide asks for its files again, and gets them from the browser's cache.
  const files = await download({ ...wheels, ...Object.fromEntries(interpreter) });
  tell("loading", {});
  const pyodide = await (await import(`${indexURL}pyodide.mjs`)).loadPyodide({ indexURL });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  const unpack = (archive) => pyodide.unpackArchive(archive, "zip", { extractDir });
  files.slice(0, Object.keys(wheels).length).forEach(unpack);
  fetchWeights = async () => unpack(await (await fetch(address)).arrayBuffer());
  host = pyodide.pyimport("innovation_nb.widgets.site.host").Host((kind, json) =>
    tell(kind, JSON.parse(json)),
  );
}

onmessage = async ({ data: { id, name, args } }) => {
  try {
    if (name === "start") return postMessage({ id, kind: "done", data: await start(...args) });
    // Only a long job needs the experts' weights. If they don't come, that job says so.
    if (name === "work" || (name === "finish" && args[1] === null)) {
      await (weights ??= fetchWeights().catch(() => (weights = null)));
    }
    postMessage({ id, ...JSON.parse(host.answer(name, JSON.stringify(args))) });
  } catch (error) {
    postMessage({ id, kind: "failed", data: error.message });
  }
};
