import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readingsOf } from './readings.ts';

const inWords = ({ name, year, isSeries }) => [name, year, isSeries && 'series'].filter(Boolean).join(' | ');
const read = (text, year?) => readingsOf(text, year).map(inWords);

test.each([
  ['Night.Ferry.1999.1080p.BluRay.x264-GRP.mkv', 'Night Ferry | 1999'],
  ['/films/Night Ferry (1999)/Night Ferry (1999) {imdb-tt9200001} - Bluray-1080p.mp4', 'Night Ferry | 1999'],
  ['[Crew] Night_Ferry_1999_final_cut', 'Night Ferry | 1999'],
  ['Night.Ferry.EXTENDED.720p', 'Night Ferry'],
  ['1961.2019.mkv', '1961 | 2019'],
  ['[ORE].2007.mkv', '[ORE] | 2007'],
  ['Harbour.Lights.S02E05.The.Long.Way.HDTV', 'Harbour Lights | series'],
  ['Harbour Lights (2012) - 2x05', 'Harbour Lights | 2012 | series'],
  ['Harbour Lights: Season 2: The Long Way', 'Harbour Lights | series'],
  ['Harbour Lights (U.K.): Limited Series: First Night', 'Harbour Lights | series'],
  ['Harbour Lights: Harbour Lights 4: Chapter One: Fog', 'Harbour Lights | series'],
  ['Salt: The Last Pan: Book 1: Brine', 'Salt: The Last Pan | series'],
  ['Harbour Lights (TV Series 2012–2015)', 'Harbour Lights | 2012 | series'],
  ['night ferry directors cut', 'night ferry'],
  ["Night Ferry (1999) [Director's Cut]", 'Night Ferry | 1999'],
  ['3. Night Ferry, 1999', 'Night Ferry | 1999'],
  ['Long Thaw, The (Dégel, Le) (2015)', 'The Long Thaw | 2015'],
  ["Long Thaw, The (a.k.a. Hiver, L') (2015)", "L'Hiver | 2015"],
])('%s may mean %s', (text, meant) => {
  expect(read(text)).toContain(meant);
});

test('a plain name has one reading', () => {
  expect(read(' Night\u00a0Ferry\0')).toEqual(['Night Ferry']);
});

test('what looks like an addition is first read as part of the name', () => {
  expect(read('Station.1984.mkv').slice(1)).toEqual(['Station 1984', 'Station | 1984']);
  expect(read('Station 2000', 1998)).toEqual(['Station 2000 | 1998']);
  expect(read('Salt: Part 2')).toEqual(['Salt: Part 2']);
});

test('a bracket is a second name only beside a year', () => {
  expect(read('Night Ferry (Sam)')).toEqual(['Night Ferry (Sam)', 'Night Ferry']);
});

test('any text is read first as written, and in few ways', () => {
  const pieces = fc.constantFrom('Salt', ' ', '.', '(', ')', '1999', ', The', ': ', 'S01E01', '.mkv', ' aka ', '[');
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 60 }), (parts) => {
      const [first, ...others] = readingsOf(parts.join(''));
      expect(first).toMatchObject({ year: null, isAsWritten: true });
      expect(others.length).toBeLessThan(12);
      expect(others.filter(({ name }) => name === '')).toEqual([]);
    }),
    { seed: 1 },
  );
});
