import { writeSnapshot } from '../support/snapshot.ts';
import { createWorkspace } from '../support/workspace.ts';

const SYLLABLES = 'ba ko li mu ne pa ro su ti vo za fe gi hu ja'.split(' ');
const coined = (number) => [...number.toString(15).padStart(4, '0')].map((it) => SYLLABLES[parseInt(it, 15)]).join('');

const FAMOUS = [
  { id: 1, name: 'The Lighthouse Keeper', votes: 900_000, year: 1972 },
  { id: 2, name: 'The Lighthouse Keeper Part II', votes: 800_000, year: 1974 },
  { id: 3, name: 'Northwind', votes: 700_000, year: 1996 },
  { id: 4, name: 'Northwind', votes: 300_000, year: 2014, kind: 'tvSeries' },
  { id: 5, name: 'Northwind Movie', votes: 9000, year: 2001 },
  { id: 6, name: 'Twelve Lanterns', originalName: 'Zwölf Laternen', votes: 500_000 },
  { id: 7, name: 'Raiders of Quill Bay: The Curse of the Copper Bell', votes: 600_000 },
  { id: 8, name: 'Constellation', votes: 2_000_000 },
  { id: 10, name: 'Wren Halloway and the Glass Orchard', votes: 650_000, year: 2001 },
  { id: 11, name: 'Wren Halloway and the Ninth Tide: Part 2', votes: 690_000, year: 2008 },
  { id: 12, name: 'Return of Wren Halloway', votes: 450_000, year: 2003 },
  { id: 13, name: 'Wren Halloway Unmasked', votes: 20_000, year: 2002 },
  { id: 14, name: '1904', votes: 400_000 },
  { id: 15, name: 'The Final Cut', votes: 200_000 },
  { id: 16, name: 'The Final', votes: 900_000 },
];
const OBSCURE = [
  { id: 20, name: 'Night' },
  { id: 21, name: 'Constelation' },
  { id: 22, name: 'The Marrowgate Affair III', year: 1931 },
  { id: 23, name: 'Night of the Harbour' },
  { id: 24, name: 'Северный причал' },
  { id: 25, name: 'Northwind', year: 1950 },
];
const LOCAL_TITLES = [
  ['Il guardiano del faro', 'IT'],
  ['Der Leuchtturmwärter', 'DE'],
  ...Array.from({ length: 25 }, (_, number) => [`Il guardiano ${number}`, 'IT']),
];

/** A few famous and obscure names, and between them more than enough others to fill the well-known tier. */
export async function publishCrowdedCatalogue() {
  const crowd = Array.from({ length: 30_000 }, (_, number) => ({
    id: 1000 + number,
    name: `${['Night', 'Harbour', coined(number + 7), coined(number * 7)][number % 4]} ${coined(number)}`,
    votes: 40_000 - number,
  }));
  const workspace = await createWorkspace();
  const folder = await writeSnapshot(`${workspace.folder}/dumps`, {
    titles: [...FAMOUS, ...OBSCURE, ...crowd, { id: 9, name: 'Il guardiano notturno', votes: 100_000 }],
    people: [
      { id: 1, name: 'Christopher J. Vandermeer' },
      { id: 2, name: 'Ottoline Prewitt' },
      { id: 3, name: 'Margaret Loughran' },
      { id: 4, name: 'Ivo Tarbuck' },
      ...crowd.map(({ id }) => ({ id, name: `${coined(id * 3)} ${coined(id + 11)}` })),
    ],
    credits: [
      { title: 1, person: 1 },
      { title: 22, person: 2 },
      { title: 4, person: 3, characters: ['Captain Odile Marsh'] },
      { title: 4, person: 1, role: 'director' },
      { title: 25, person: 4 },
      { title: 23, person: 3 },
      ...[10, 11, 12].map((title) => ({ title, person: 3 })),
      ...crowd.map(({ id }) => ({ title: id, person: id })),
    ],
  });
  const akas = LOCAL_TITLES.map(([name, region], at) => `tt0000001\t${at + 1}\t${name}\t${region}\t\\N\t\\N\t\\N\t0\n`);
  const header = 'titleId\tordering\ttitle\tregion\tlanguage\ttypes\tattributes\tisOriginalTitle\n';
  await workspace.write('dumps/title.akas.tsv', header + akas.join(''));
  await workspace.write('moviesgraph.config.json', JSON.stringify({ localTitles: { regions: ['IT'] } }));
  await workspace.succeed(['build', '--source', folder]);
  return workspace;
}
