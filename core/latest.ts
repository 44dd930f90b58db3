/** Does some work once for all who ask with the same inputs, even while it is under way. A failure is not kept. */
export class Latest<Result> {
  #inputs: unknown[] = [];
  #result: Promise<Result> | undefined;

  for(inputs: unknown[], work: () => Promise<Result>): Promise<Result> {
    const isSame = inputs.length === this.#inputs.length && inputs.every((input, at) => input === this.#inputs[at]);
    if (this.#result && isSame) return this.#result;
    const result = work();
    [this.#inputs, this.#result] = [inputs, result];
    result.catch(() => {
      if (this.#result === result) this.#result = undefined;
    });
    return result;
  }
}
