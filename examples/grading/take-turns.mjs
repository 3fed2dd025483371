// Students run side by side, so one may slow another down. A time-out is therefore tried again alone.

const running = new Set();
/** Settles when all who have asked to run alone are done. */
let aloneTurns = Promise.resolve();

/** Calls `run`. If its result has `timedOut`, it calls it again while nothing else runs. */
export async function runFairly(run) {
  const first = await withOthers(run);
  return first.timedOut ? alone(run) : first;
}

async function withOthers(run) {
  // More may ask to run alone while we wait.
  for (let awaited; awaited !== aloneTurns; await awaited) awaited = aloneTurns;
  const job = run();
  running.add(job);
  return job.finally(() => running.delete(job));
}

function alone(run) {
  const job = aloneTurns.then(() => Promise.allSettled(running)).then(run);
  aloneTurns = Promise.allSettled([job]);
  return job;
}
