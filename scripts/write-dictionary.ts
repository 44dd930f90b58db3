import { writeFileSync } from 'node:fs';
import { parseConfig } from '../pipeline/config.ts';
import { renderDictionary } from '../pipeline/lineage/dictionary.ts';
import { loadProject } from '../pipeline/project.ts';

const builtIn = await loadProject(parseConfig({}));
writeFileSync(new URL('../docs/data-dictionary.md', import.meta.url), renderDictionary(builtIn));
