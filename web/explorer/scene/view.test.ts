import { expect, test } from 'vitest';
import { credit, nm, person, title, tt, wholeScene } from '../../../tests/explorer/sample-scenes.ts';
import { NO_FILTERS } from './filters.ts';
import { setFilters } from './transitions.ts';
import { viewOf } from './view.ts';

const scene = wholeScene({
  nodes: [
    title(1, { year: 1990, rating: 8, genres: ['Drama', 'War'] }),
    title(2, { year: null, kind: 'tvSeries', genres: ['Comedy'] }),
    person(1),
    person(2),
    person(3),
  ],
  edges: [credit(1, 1), credit(2, 1), credit(1, 2, { roles: ['director'] }), credit(2, 3)],
});

test.each([
  [{ kinds: ['tvSeries'] }, [tt(2), nm(1), nm(3)]],
  [{ genres: ['War', 'Horror'] }, [tt(1), nm(1), nm(2)]],
  [{ roles: ['director'] }, [tt(1), nm(2)]],
  [{ yearFrom: 1990, yearTo: 1990 }, [tt(1), nm(1), nm(2)]],
  [{ yearTo: 1989 }, []],
  [{ minRating: 8 }, [tt(1), nm(1), nm(2)]],
  [{ minRating: 8.1 }, []],
])('%j hides the titles that fail it, and the people left without a credit', (filters, shown) => {
  const view = viewOf(setFilters(scene, { ...NO_FILTERS, ...filters }));
  expect([...view.nodes.keys()]).toEqual(shown);
  expect(view.filteredOut).toBe(5 - shown.length);
});

test('no filter hides the title that the scene is about', () => {
  const about = { ...scene, subject: { type: 'node', id: tt(1) } } as const;
  expect([...viewOf(setFilters(about, { ...NO_FILTERS, yearTo: 1900 })).nodes.keys()]).toEqual([tt(1), nm(1), nm(2)]);
});
