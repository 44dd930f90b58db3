// A contract or the config names a secret as ${NAME}, so that the file itself can be shared.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import type { Contract } from './contract.ts';

export const ENV_FILE_NAME = '.env';
export const VARIABLE = /\$\{([A-Za-z_]\w*)\}/g;

export type Variables = Record<string, string | undefined>;

/** The environment, over the `.env` in the config file's folder. It is read each time, so an edit needs no restart. */
export function readVariables(folder: string | null): Variables {
  const file = folder && join(folder, ENV_FILE_NAME);
  const written = file && existsSync(file) ? parseEnv(new TextDecoder().decode(readFileSync(file))) : {};
  const set = Object.entries(process.env).filter(([, value]) => value);
  return { ...written, ...Object.fromEntries(set) };
}

/** Puts each variable's value in the place of its `${NAME}`. `owner` is what a message about a missing one names. */
export function expandVariables(text: string, variables: Variables, owner: string): string {
  return text.replace(VARIABLE, (_, name: string) => {
    const value = variables[name];
    if (value) return value;
    throw new Error(
      `${owner} needs the variable ${name}: set it in the environment, or in .env beside the config file.`,
    );
  });
}

/** The values of the variables that a contract names, which no log or page may show. */
export function secretsOf(
  { location = '', headers = {}, command = [] }: Pick<Contract, 'location' | 'headers' | 'command'>,
  variables: Variables,
): string[] {
  const names = [location, ...Object.values(headers), ...command].flatMap((text) => [...text.matchAll(VARIABLE)]);
  return names.flatMap(([, name = '']) => variables[name] || []);
}
