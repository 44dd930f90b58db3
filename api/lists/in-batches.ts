/** Small enough that a query ends well within the reader's statement timeout, whatever else the server is doing. */
const BATCH_SIZE = 1_000;

/** While Node reads one batch's rows, PostgreSQL works on the next. More would crowd out a server's other requests. */
export const BATCHES_AT_ONCE = 2;

/** The results come in the order of the input. */
export async function inBatches<In, Out>(all: In[], work: (batch: In[]) => Promise<Out[]>): Promise<Out[]> {
  const results: Out[][] = [];
  let next = 0;
  async function takeTurns(): Promise<void> {
    while (next * BATCH_SIZE < all.length) {
      const index = next++;
      results[index] = await work(all.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE));
    }
  }
  await Promise.all(Array.from({ length: BATCHES_AT_ONCE }, takeTurns));
  return results.flat();
}
