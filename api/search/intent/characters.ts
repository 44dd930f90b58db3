import type { Character, KnownNames } from '../../names/known-names.ts';
import { directLookup } from '../../names/lookup.ts';
import type { Reading } from '../query/readings.ts';
import { COSTS } from '../scoring/costs.ts';
import { type Match, phraseCost } from '../scoring/ranking.ts';

const MOST_CHARACTERS = 12;

/** The characters that the words name. A word alone must be whole, since its start begins too many. */
export function charactersNamed({ characters }: KnownNames, { words, hint }: Reading): Character[] {
  const lookup = directLookup(words, characters, MOST_CHARACTERS);
  const whole = words.length > 1 ? lookup : { ...lookup, prefix: undefined, unfinished: undefined };
  return characters.find(whole, hint ?? {});
}

export const characterMatch = (character: Character, reading: Reading, moreCost: number): Match => ({
  name: character,
  cost: phraseCost(reading, character) + COSTS.billing * (character.billing - 1) + moreCost,
  evidence: { by: 'character', person: character.playedBy },
});

/** Reads the query as a character. The more people have played one of that name, the less it says: "Sam" hardly at all. */
export function byCharacter(known: KnownNames, reading: Reading): Match[] {
  const found = charactersNamed(known, reading);
  const players = new Set(found.map(({ playedBy }) => playedBy)).size;
  return found.map((character) => {
    const isAsTyped = reading.words.every((word) => ` ${character.key} `.includes(` ${word} `));
    const cost = COSTS.character + Math.log10(players) + (isAsTyped ? 0 : COSTS.looseCharacter);
    return characterMatch(character, reading, cost);
  });
}
