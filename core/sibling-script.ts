/** A script beside the module at `moduleUrl`, for a thread or a process: `.ts` when run from source, else `.js`. */
export const siblingScript = (name: string, moduleUrl: string): URL =>
  new URL(`./${name}${moduleUrl.slice(moduleUrl.lastIndexOf('.'))}`, moduleUrl);
