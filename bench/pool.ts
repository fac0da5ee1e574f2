import { availableParallelism } from 'node:os';
import { once } from 'node:events';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';

/**
 * Spreads jobs over the machine's cores. Call it as the module at `url` loads, since each worker
 * loads that module too. Returns a function that gives the results in the jobs' order.
 */
export function pool<Job, Result>(url: string, work: (job: Job) => Promise<Result>) {
  if (!isMainThread) parentPort!.on('message', (job) => work(job).then(answer));

  return async (jobs: Job[]): Promise<Result[]> => {
    const results: Result[] = [];
    const waiting = jobs.entries();
    async function staffOneCore() {
      const worker = new Worker(new URL(url));
      for (const [index, job] of waiting) {
        worker.postMessage(job);
        [results[index]] = await once(worker, 'message');
      }
      await worker.terminate();
    }
    await Promise.all(Array.from({ length: availableParallelism() }, staffOneCore));
    return results;
  };
}

function answer(result: unknown) {
  parentPort!.postMessage(result);
}
