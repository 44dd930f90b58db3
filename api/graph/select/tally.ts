/** A rough count of each person's credits. To fit the processor's cache, people share places and counts stop at 255. */
export class Tally {
  readonly #counts = new Uint8Array(2 ** 17);

  addAll(people: Uint32Array): void {
    const counts = this.#counts;
    for (let at = 0; at < people.length; at++) {
      const place = (people[at] as number) & (counts.length - 1);
      (counts[place] as number) += +((counts[place] as number) < 255);
    }
  }

  readonly mostOf = (person: number): number => {
    const count = this.#counts[person & (this.#counts.length - 1)] as number;
    return count < 255 ? count : Infinity;
  };
}
