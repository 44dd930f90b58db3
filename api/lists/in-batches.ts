/** Small enough that a query ends well within the reader's statement timeout, whatever else the server is doing. */
const BATCH_SIZE = 2_000;

export async function inBatches<In, Out>(all: In[], work: (batch: In[]) => Promise<Out[]>): Promise<Out[]> {
  const results: Out[][] = [];
  for (let start = 0; start < all.length; start += BATCH_SIZE)
    results.push(await work(all.slice(start, start + BATCH_SIZE)));
  return results.flat();
}
