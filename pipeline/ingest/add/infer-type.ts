import type { NodeType } from '../../../core/ids.ts';
import { DateOrderFinder } from '../../../tables/dates.ts';
import { allowsBareId, splitIds } from '../../../tables/ids.ts';
import { NUMBER_SPELLINGS, readSpelledDecimal } from '../../../tables/numbers.ts';
import { excerpt } from '../../../tables/table-error.ts';
import type { ColumnDeclaration } from '../../sources/contract.ts';
import { readJsonList, type Spelling, VALUE_TYPES } from '../scan/rows/read-value.ts';
import { sqlNameOf } from './sql-name.ts';

type Typing = Pick<ColumnDeclaration, 'type' | 'nulls'> & Spelling;

export interface Verdict {
  typing: Typing;
  /** Why a column that nearly has a type stays text. */
  doubt?: string;
  /** What was assumed. It follows the column's name in a sentence. */
  note?: string;
}

interface Candidate {
  typing: Typing;
  read(text: string): string | null;
}

const NULL_WORDS = /^(n\/?a|#(n\/a|div\/0!|value!|ref!|num!|name\?)|null|nan|none|-)$/i;
// A leading zero or plus belongs to a code or a telephone number, and 12E3 is more likely a code than 12,000.
const LOOKS_LIKE_A_CODE = /^(-?0\d|\+|\d+e\d+$)/i;

/** A number alone, or a version such as 1.2.10. */
const LOOKS_LIKE_NO_DATE = /^\d+([.,]\d+)?$|^(\d\.\d+|\d+\.\d)\.\d\d$/;
const SHORT_YEAR = /^\d\d?[-/. ]\w+[-/. ]\d\d(?!\d)/;
const DATING_HEADING = /(^|_)date($|_)|^day$|^(seen|watched)(_on)?$/;
const COUNTING_HEADING = /(^|_)(year|id|count|votes|number|rank|position|season|episode|runtime|minutes)s?($|_)/;

const DATE_SPELLINGS: Spelling[] = [{}, { dateOrder: 'day-first' }, { dateOrder: 'month-first' }];
const NUMBER_TYPES = ['integer', 'bigint', 'decimal'] as const;

const isNumeric = ({ typing }: Candidate): boolean => NUMBER_TYPES.some((type) => type === typing.type);

function candidate(type: keyof typeof VALUE_TYPES, spelling: Spelling, isLikely: (text: string) => boolean): Candidate {
  return {
    typing: { type, ...spelling },
    read: (text) => (isLikely(text) ? VALUE_TYPES[type].read(text, spelling) : null),
  };
}

/** Prose that mentions an id is no id, and digits alone are one only under a heading that says so. */
function idCandidates(heading: string, type: NodeType): Candidate[] {
  const isBareId = (part: string): boolean => /^\d+(\.0)?$/.test(part) && allowsBareId(heading, part, type);
  const isId = (part: string): boolean => /^(tt|nm)\d{5,}$|imdb\.com\//i.test(part) || isBareId(part);
  return [
    candidate(`${type}_id`, {}, isId),
    candidate(`${type}_id_list`, {}, (text) => splitIds(text).every(isId) && !/^\d{1,3}(,\d{3})+$/.test(text)),
  ];
}

/** A data frame writes 1973.0 in a column with gaps, but a rating of 7.0 may be 7.5 next time. */
function numberCandidates(heading: string, spelling: Spelling): Candidate[] {
  const whole = COUNTING_HEADING.test(sqlNameOf(heading, 63)) ? /^[^.]+(\.0)?$/ : /^[^.]+$|^\d{4,}\.0$/;
  return NUMBER_TYPES.map((type) =>
    candidate(type, spelling, (text) => {
      const plain = readSpelledDecimal(text, spelling);
      return plain !== null && (type === 'decimal' || whole.test(plain));
    }),
  );
}

/** Narrowest first. The scan reads more than is inferred: 1 can be true and 7.0 whole, but neither suggests it. */
const candidatesFor = (heading: string): Candidate[] => [
  ...idCandidates(heading, 'title'),
  ...idCandidates(heading, 'person'),
  candidate('boolean', {}, (text) => text.length > 1),
  // A spreadsheet's count of days, from 1954 to 2064.
  candidate('date', {}, (text) => /^[2-5]\d{4}$/.test(text) && DATING_HEADING.test(sqlNameOf(heading, 63))),
  ...NUMBER_SPELLINGS.flatMap((spelling) => numberCandidates(heading, spelling)),
  ...DATE_SPELLINGS.map((spelling) =>
    candidate('date', spelling, (text) => !LOOKS_LIKE_NO_DATE.test(text) && !text.includes(':')),
  ),
  ...DATE_SPELLINGS.map((spelling) => candidate('timestamp', spelling, (text) => !LOOKS_LIKE_NO_DATE.test(text))),
  { typing: { type: 'json_list' }, read: (text) => readJsonList(text) && text },
  candidate('json', {}, (text) => /^[[{]/.test(text)),
];

const meaningOf = ({ typing, read }: Candidate, text: string): unknown =>
  typing.type === 'date' || typing.type === 'timestamp' ? read(text)?.slice(0, 10) : Number(read(text));

const describe = ({ typing }: Candidate): string =>
  Object.entries(typing)
    .map(([setting, value]) => `${setting}: ${/^\w/.test(String(value)) ? value : `"${value}"`}`)
    .join(', ');

/** Finds the narrowest type that fits every value of one column. */
export class TypeGuess {
  readonly #all: Candidate[];
  #candidates: Candidate[];
  /** The value that ruled out the last candidate. */
  #misfit = '';
  #hasItems = false;
  readonly #nulls = new Set<string>();
  readonly #examples: string[] = [];

  constructor(heading: string) {
    this.#all = candidatesFor(heading);
    this.#candidates = this.#all;
  }

  get isEmpty(): boolean {
    return this.#examples.length === 0 && this.#nulls.size === 0;
  }

  /** `isText` says that JSON or a database gave it as text, so it is no number. */
  add(text: string, isText: boolean): void {
    if (text === '' || text === '\\N') return;
    if (NULL_WORDS.test(text)) {
      this.#nulls.add(text);
      return;
    }
    if (this.#examples.length < 1000) this.#examples.push(text);
    if (this.#candidates.length === 0) return;
    // Empty lists alone say nothing of what a list would hold.
    this.#hasItems ||= splitIds(text).length > 0;
    const isNoNumber = LOOKS_LIKE_A_CODE.test(text) || isText;
    this.#candidates = this.#candidates.filter((it) => !(isNoNumber && isNumeric(it)) && it.read(text) !== null);
    this.#misfit = text;
  }

  decide(delimiter: string | undefined): Verdict {
    const best = this.#candidates.find(({ typing }) => this.#hasItems || !typing.type.endsWith('id_list'));
    const doubt = best ? this.#findAmbiguity(best, delimiter) : this.#findStray();
    if (!best || doubt || this.#examples.length === 0) return { typing: { type: 'text' }, doubt };
    const isDate = best.typing.type === 'date' || best.typing.type === 'timestamp';
    const hasShortYears = isDate && this.#examples.some((text) => SHORT_YEAR.test(text));
    return {
      typing: { ...best.typing, ...(this.#nulls.size > 0 && { nulls: [...this.#nulls] }) },
      note: hasShortYears ? 'has years of two digits, which are read as 1969 to 2068' : undefined,
    };
  }

  #findAmbiguity(best: Candidate, delimiter: string | undefined): string | undefined {
    // Only where semicolons part the fields is a point likely to mark thousands.
    if (Object.keys(best.typing).length === 1 && (delimiter !== ';' || !isNumeric(best))) return undefined;
    if (best.typing.dateOrder) {
      const finder = new DateOrderFinder<string>();
      for (const text of this.#examples) finder.add(text, text);
      if (finder.order === best.typing.dateOrder) return undefined;
    }
    for (const other of this.#candidates) {
      const value = this.#examples.find((text) => meaningOf(best, text) !== meaningOf(other, text));
      if (value) return `"${value}" can be read two ways: give it { ${describe(best)} } or { ${describe(other)} }`;
    }
    return undefined;
  }

  #findStray(): string | undefined {
    const fitsMost = ({ read }: Candidate): boolean =>
      read(this.#misfit) === null && this.#examples.filter(read).length > this.#examples.length / 2;
    const usual = this.#all.find(fitsMost);
    return usual && `"${excerpt(this.#misfit, 40)}" does not fit: give it { ${describe(usual)} } to reject such rows`;
  }
}
