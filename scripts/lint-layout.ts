// The part of `npm run lint` that Biome cannot do: it sees cycles between files, but not between folders.
import { readdirSync, readFileSync } from 'node:fs';
import { findLayoutFaults, MAY_IMPORT } from './layout.ts';

const files = Object.keys(MAY_IMPORT)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`))
  .filter((path) => /(?<!\.test)\.tsx?$/.test(path));

const faults = findLayoutFaults(Object.fromEntries(files.map((file) => [file, readFileSync(file, 'utf8')])));
console.log(faults.join('\n') || `The imports of ${files.length} files follow the layout.`);
if (faults.length > 0) process.exitCode = 1;
