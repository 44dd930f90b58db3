/** A fact's value as an address, if it is an `http` or `https` one. Any other could run a script or read a file. */
export function webAddress(value: unknown): URL | null {
  const url = typeof value === 'string' && URL.canParse(value) ? new URL(value) : null;
  return url && /^https?:$/.test(url.protocol) ? url : null;
}
