import type { ColumnDeclaration } from '../../sources/contract.ts';
import { cellOf } from '../scan/read-json-lines.ts';
import { readJsonList, type Spelling, VALUE_TYPES } from '../scan/read-value.ts';
import { excerpt } from '../scan/tally.ts';

type Typing = Pick<ColumnDeclaration, 'type' | 'nulls'> & Spelling;

interface Candidate {
  typing: Typing;
  read(text: string): string | null;
}

const NULL_WORDS = /^(n\/?a|#n\/a|null|nan|none|-)$/i;
// A leading zero or plus belongs to a code or a telephone number, and 12E3 is more likely a code than 12,000.
const LOOKS_LIKE_A_CODE = /^(-?0\d|\+|\d+e\d+$)/i;

const NUMBER_SPELLINGS: Spelling[] = [
  {},
  { decimalMark: ',' },
  { thousandsMark: ',' },
  { decimalMark: ',', thousandsMark: '.' },
  { thousandsMark: ' ' },
  { decimalMark: ',', thousandsMark: ' ' },
  { thousandsMark: "'" },
];
const DATE_SPELLINGS: Spelling[] = [{}, { dateOrder: 'day-first' }, { dateOrder: 'month-first' }];
const NUMBER_TYPES = ['integer', 'bigint', 'decimal'] as const;

const isNumeric = ({ typing }: Candidate): boolean => NUMBER_TYPES.some((type) => type === typing.type);

function candidate(type: keyof typeof VALUE_TYPES, spelling: Spelling, isUnlikely = /$^/): Candidate {
  return {
    typing: { type, ...spelling },
    read: (text) => (isUnlikely.test(text) ? null : VALUE_TYPES[type].read(text, spelling)),
  };
}

/** Narrowest first. The scan reads more than is inferred: 1 can be true and 7.0 whole, but neither suggests it. */
const CANDIDATES: Candidate[] = [
  candidate('title_id', {}),
  candidate('person_id', {}),
  candidate('boolean', {}, /^.$/),
  ...NUMBER_SPELLINGS.flatMap((spelling) => {
    const fraction = new RegExp(`[${spelling.decimalMark ?? '.'}]`);
    return NUMBER_TYPES.map((type) => candidate(type, spelling, type === 'decimal' ? undefined : fraction));
  }),
  ...DATE_SPELLINGS.map((spelling) => candidate('date', spelling)),
  ...DATE_SPELLINGS.map((spelling) => candidate('timestamp', spelling)),
  { typing: { type: 'json_list' }, read: (text) => readJsonList(text) && text },
  candidate('json', {}, /^[^[{]/),
];

const meaningOf = ({ typing, read }: Candidate, text: string): unknown =>
  typing.type === 'date' || typing.type === 'timestamp' ? read(text)?.slice(0, 10) : Number(read(text));

const describe = ({ typing }: Candidate): string =>
  Object.entries(typing)
    .map(([setting, value]) => `${setting}: ${/^\w/.test(String(value)) ? value : `"${value}"`}`)
    .join(', ');

/** Finds the narrowest type that fits every value of one column. */
export class TypeGuess {
  #candidates = CANDIDATES;
  /** The value that ruled out the last candidate. */
  #misfit = '';
  readonly #nulls = new Set<string>();
  readonly #examples: string[] = [];

  /** `isJson` says that a string was quoted as one, so it is no number. */
  add(value: unknown, isJson: boolean): void {
    const text = cellOf(value).trim();
    if (text === '' || text === '\\N') return;
    if (NULL_WORDS.test(text)) {
      this.#nulls.add(text);
      return;
    }
    if (this.#examples.length < 1000) this.#examples.push(text);
    if (this.#candidates.length === 0) return;
    const isNoNumber = LOOKS_LIKE_A_CODE.test(text) || (isJson && typeof value === 'string');
    this.#candidates = this.#candidates.filter((it) => !(isNoNumber && isNumeric(it)) && it.read(text) !== null);
    this.#misfit = text;
  }

  /** `doubt` says why a column that nearly has a type stays text. */
  decide(delimiter: string | undefined): { typing: Typing; doubt?: string } {
    const [best] = this.#candidates;
    const doubt = best ? this.#findAmbiguity(best, delimiter) : this.#findStray();
    if (!best || doubt || this.#examples.length === 0) return { typing: { type: 'text' }, doubt };
    return { typing: { ...best.typing, ...(this.#nulls.size > 0 && { nulls: [...this.#nulls] }) } };
  }

  #findAmbiguity(best: Candidate, delimiter: string | undefined): string | undefined {
    // Only where semicolons part the fields is a point likely to mark thousands.
    if (Object.keys(best.typing).length === 1 && (delimiter !== ';' || !isNumeric(best))) return undefined;
    for (const other of this.#candidates) {
      const value = this.#examples.find((text) => meaningOf(best, text) !== meaningOf(other, text));
      if (value) return `"${value}" can be read two ways: give it { ${describe(best)} } or { ${describe(other)} }`;
    }
    return undefined;
  }

  #findStray(): string | undefined {
    const fitsMost = ({ read }: Candidate): boolean =>
      read(this.#misfit) === null && this.#examples.filter(read).length > this.#examples.length / 2;
    const usual = CANDIDATES.find(fitsMost);
    return usual && `"${excerpt(this.#misfit, 40)}" does not fit: give it { ${describe(usual)} } to reject such rows`;
  }
}
