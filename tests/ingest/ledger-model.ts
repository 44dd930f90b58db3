// What must be served, worked out from plain arrays. A row is [id, day, note], and a file is its text.

export const DIALECTS = [
  { heading: 'note', dateOrder: 'day-first', write: (day) => `0${day}/01/2024` },
  { heading: 'remark', dateOrder: 'month-first', write: (day) => `01/0${day}/2024` },
];

function parse(text) {
  const [header, ...lines] = text.split('\n').filter(Boolean);
  const dayAt = header.endsWith('note') ? 0 : 1;
  return lines
    .map((line) => line.split(','))
    .map(([id, date, note]) => [id, `2024-01-${date.split('/')[dayAt]}`, note].join());
}

const [idOf, dayOf] = [0, 1].map((at) => (row) => row.split(',')[at]);
const copiesOf = (row, rows) => rows.filter((other) => other === row).length;

/** Each gives the rows of a batch that count, given those loaded before. */
const TAKEN = {
  replace: (_, rows) => rows,
  upsert: (loaded, rows, hasGrown) =>
    rows
      .filter((row, at) => rows.findLastIndex((other) => idOf(other) === idOf(row)) === at)
      .filter((row) => hasGrown || !loaded.some((other) => idOf(other) === idOf(row) && dayOf(other) > dayOf(row))),
  append: (loaded, rows) =>
    rows.filter((row, at) => ![...loaded, ...rows.slice(0, at)].some((other) => idOf(other) === idOf(row))),
  'append without a key': (loaded, rows, hasGrown) =>
    rows.filter((row, at) => {
      if (hasGrown) return true;
      if (loaded.includes(row)) return copiesOf(row, rows.slice(0, at + 1)) > copiesOf(row, loaded);
      return loaded.every((other) => dayOf(other) <= dayOf(row));
    }),
};
export const MODES = Object.keys(TAKEN);

export class LedgerModel {
  batches = [];
  /** Files that have been fetched and not yet judged. */
  fetched = [];
  lastArrival = null;
  served = null;
  amended = null;
  previous = null;
  rollbacks = [];

  constructor(mode, hasMart) {
    Object.assign(this, { mode, hasMart });
  }

  get active() {
    return this.batches.filter(({ state }) => state === 'active');
  }

  /** Also notes how many rows each batch gave. */
  rows() {
    let loaded = [];
    for (const batch of this.active) {
      const isCompleted = this.active.some(({ completes }) => completes === batch);
      const own = parse(batch.text).slice(batch.skipped, isCompleted ? -1 : undefined);
      const taken = TAKEN[this.mode](loaded, own, batch.hasGrown);
      const stays = (row) =>
        this.mode !== 'replace' && !(this.mode === 'upsert' && taken.map(idOf).includes(idOf(row)));
      loaded = [...loaded.filter(stays), ...taken];
      batch.gave ??= taken.length;
    }
    return loaded.sort();
  }

  fetch(text) {
    const before = this.fetched.pop();
    if (before && before !== text && before !== this.lastArrival && this.mode !== 'replace') this.fetched.push(before);
    this.fetched.push(text);
  }

  /** Whether the file became a batch. */
  #judge(text) {
    const twins = this.batches.filter((batch) => batch.text === text);
    const isStillThere =
      this.mode !== 'replace' && text === this.lastArrival && twins.some(({ state }) => state === 'active');
    if (this.active.at(-1)?.text === text || isStillThere) this.lastArrival = text;
    if (this.active.at(-1)?.text === text || isStillThere || twins.some(({ state }) => state !== 'active'))
      return false;

    const since = this.batches.findLastIndex(({ state, gave }) => state === 'active' && gave > 0);
    const base = this.batches
      .slice(Math.max(since, 0))
      .filter((batch) => this.mode !== 'replace' && text.startsWith(batch.text) && text !== batch.text)
      .sort((a, b) => a.text.length - b.text.length)
      .at(-1);
    const completes = base && !base.text.endsWith('\n') && text[base.text.length] !== '\n' ? base : null;
    const skipped = base ? parse(base.text).length - (completes ? 1 : 0) : 0;
    const id = (this.batches.at(-1)?.id ?? 0) + 1;
    this.batches.push({ id, state: 'active', text, hasGrown: Boolean(base), completes, skipped });
    this.lastArrival = text;
    this.rows();
    return true;
  }

  load({ diesAfterOne = false } = {}) {
    while (this.fetched.length > 0) {
      if (this.#judge(this.fetched[0]) && diesAfterOne) return;
      if (this.fetched.length === 1) return;
      this.fetched.shift();
    }
  }

  publish(votes, republish) {
    const next = { votes, rows: this.rows(), batches: this.active };
    const catalogueOf = (build) => JSON.stringify([build.votes, this.hasMart && build.rows]);
    if (this.served && catalogueOf(this.served) === catalogueOf(next)) {
      const addsBatches = next.batches.some((batch) => !this.served.batches.includes(batch));
      if (addsBatches && String(next.rows) !== String(this.served.rows)) this.amended = this.served;
      if (republish) this.rollbacks = [];
      this.served = next;
    } else if (republish || !this.rollbacks.some(({ from, to }) => from.votes !== to.votes && from.votes === votes)) {
      Object.assign(this, { previous: this.served, served: next, amended: null, rollbacks: [] });
    }
  }

  get canRollBack() {
    return Boolean(this.amended ?? this.previous);
  }

  rollBack() {
    const [from, to] = [this.served, this.amended ?? this.previous];
    this.rollbacks.push({ from, to, batches: from.batches.filter((batch) => !to.batches.includes(batch)) });
    this[this.amended ? 'amended' : 'previous'] = null;
    this.served = to;
  }

  /** Ends a rollback, or begins the run after one that was killed. */
  hold() {
    for (const rollback of this.rollbacks.filter(({ isHeld }) => !isHeld)) {
      for (const batch of rollback.batches) if (batch.state === 'active') batch.state = 'held';
      rollback.isHeld = true;
    }
  }

  release() {
    for (const batch of this.rollbacks.flatMap(({ batches }) => batches))
      if (batch.state === 'held') batch.state = 'active';
  }

  loseDatabase() {
    Object.assign(this, { served: null, amended: null, previous: null, rollbacks: [] });
  }
}
