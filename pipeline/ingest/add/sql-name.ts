/** Any text as a plain SQL name: `Box Office (€)` and `boxOffice` give `box_office`. Empty when nothing is left. */
export function sqlNameOf(text: string, maxLength: number): string {
  return text
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .replace(/IMDb/g, 'Imdb')
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '_')
    .slice(0, maxLength)
    .replace(/^_|_$/g, '');
}
