import pLimit from 'p-limit';

/** Small enough that a query ends well within the reader's statement timeout, whatever else the server is doing. */
const BATCH_SIZE = 1_000;

/** While Node reads one batch's rows, PostgreSQL works on the next. More would crowd out a server's other requests. */
export const BATCHES_AT_ONCE = 2;

/** The results come in the order of the input. */
export async function inBatches<In, Out>(all: In[], work: (batch: In[]) => Promise<Out[]>): Promise<Out[]> {
  const batches = Array.from({ length: Math.ceil(all.length / BATCH_SIZE) }, (_, index) =>
    all.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
  );
  const limit = pLimit(BATCHES_AT_ONCE);
  // After a failure, the batches that still wait are dropped.
  return (await limit.map(batches, (batch) => work(batch)).finally(limit.clearQueue)).flat();
}
