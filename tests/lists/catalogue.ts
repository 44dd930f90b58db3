const cast = (title, director, ...actors) => [
  ...actors.map((person) => ({ title, person })),
  { title, person: director, role: 'director' },
];

export const CATALOGUE = {
  titles: [
    { id: 1, name: 'Night Ferry', originalName: 'Nachtfähre', year: 1999, votes: 900 },
    { id: 2, name: 'Cœur d’été', year: 2001, votes: 800 },
    { id: 3, name: 'Salt & Iron', year: 2004, votes: 700 },
    { id: 4, name: 'Station', year: 2010, votes: 50 },
    { id: 5, name: 'Station', year: 2010, votes: 60 },
    { id: 6, name: 'Harbour Lights', year: 2012, kind: 'tvSeries' },
    { id: 7, name: 'The Long Thaw', year: 2015, votes: 5000, rating: 8.4 },
    { id: 8, name: 'Small Hours', year: 2016, votes: 20, rating: 5 },
    { id: 9, name: 'Not Yet Made', year: 2115 },
    { id: 10, name: 'Night Ferry', year: 1999, kind: 'tvEpisode' },
  ],
  people: ['Ada Vale', 'Bo Ode', 'Cy Marsh', 'Di Lund', 'Ed Fenn'].map((name, index) => ({ id: index + 1, name })),
  credits: [
    ...cast(1, 1, 2, 3),
    ...cast(2, 1, 2),
    ...cast(3, 4, 2),
    ...cast(4, 4, 5),
    ...cast(6, 4, 5),
    ...cast(7, 1, 2),
    ...cast(8, 4, 3),
    ...cast(9, 1, 2),
  ],
};

export const DIARY = `Date,Name,Year,Letterboxd URI,Rating,Rewatch,Tags,Watched Date
2024-06-02,Night Ferry,1999,https://boxd.it/a,5,Yes,,2024-06-01
2024-06-03,Nachtfahre,1999,https://boxd.it/b,3,,,2020-01-01
2024-06-04,COEUR D'ETE,2001,https://boxd.it/c,4,,,2024-02-01
2024-06-05,Cœur d’été,2001,https://boxd.it/d,,Yes,,2024-07-01
2024-06-06,Salt and Iron,2004,https://boxd.it/e,1.5,,,2024-03-01
2024-06-07,Station,2010,https://boxd.it/f,4,,,2024-04-01
2024-06-08,The Long Thow,2015,https://boxd.it/g,,,,2024-05-01
`;

/** Items as short lines: id, rating, date, and whether seen. */
export const brief = ({ items }) => items.map(({ node, rating, date, seen }) => [node.id, rating, date, seen]);
