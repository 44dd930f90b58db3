import type { Contract } from '../../sources/contract.ts';
import { expandVariables, VARIABLE, type Variables } from '../../sources/variables.ts';
import { StepFailure } from '../../step.ts';
import { isUrl, resolveLocation } from '../origin.ts';

/** Where a user's source is, with its variables filled in. */
export interface Address {
  /** A URL, or an absolute path. */
  location: string;
  /** The location as its contract has it, without a login or a query. It is what messages show. */
  label: string;
  headers: Record<string, string>;
}

/** A URL as a contract writes it, where `${NAME}` and `{name}` may stand for any part. */
export const URL_PARTS =
  /^(?<scheme>[a-z][a-z\d+.-]*:\/\/|\$\{\w+\}\/)(?:(?<login>[^/?]*)@)?(?<place>[^?]*)(?<query>\?.*)?$/is;

export const isPostgresUrl = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

export function labelOfTemplate(template: string): string {
  const { scheme, place } = URL_PARTS.exec(template)?.groups ?? {};
  return scheme ? scheme + place : template.replace(/\?.*=.*/s, '');
}

/** Fills in variables. In a URL's login or a parameter's value they are percent-encoded, so any password will do. */
export function fillIn(template: string, variables: Variables, source: string): string {
  const expand = (text: string): string => {
    try {
      return expandVariables(text, variables, source);
    } catch (cause) {
      throw new StepFailure((cause as Error).message, { cause });
    }
  };
  const encode = (text: string): string => text.replace(VARIABLE, (name) => encodeURIComponent(expand(name)));
  const { scheme, login, place = '', query = '' } = URL_PARTS.exec(template)?.groups ?? {};
  if (!scheme) return expand(template);
  const before = login === undefined ? '' : `${encode(login).replaceAll('%3A', ':')}@`;
  return expand(scheme) + before + expand(place + query.replace(/=[^&]*/g, encode));
}

export function locate(
  { name, location = '', headers = {} }: Pick<Contract, 'name' | 'location' | 'headers'>,
  folder: string | null,
  variables: Variables,
): Address {
  const filled = fillIn(location, variables, name);
  const values = Object.entries(headers).map(([header, template]) => {
    const value = fillIn(template, variables, name).trim();
    // fetch would quote the value in its own refusal.
    if (/[^\t -~\xa0-\xff]/.test(value)) {
      throw new StepFailure(`${name}: the header ${header} holds a line break, or another character that none may.`);
    }
    return [header.toLowerCase(), value];
  });
  return {
    location: isPostgresUrl(filled) ? filled : resolveLocation(filled, folder ?? '.'),
    label: labelOfTemplate(location),
    headers: Object.fromEntries(values),
  };
}

/** For a contract whose settings make sense only over HTTP. */
export function locateUrl(...given: Parameters<typeof locate>): Address {
  const address = locate(...given);
  if (isUrl(address.location)) return address;
  throw new StepFailure(`${given[0].name}: paging, since and each need an http:// or https:// URL as the location.`);
}
