import { loadConfig } from '../../pipeline/config.ts';
import { loadProject } from '../../pipeline/project.ts';
import { addRecipe } from '../../pipeline/recipes/add-recipe.ts';
import { RECIPES, type RecipeName } from '../../pipeline/recipes/recipes.ts';
import { report } from '../output.ts';
import type { ReportOptions } from '../settings.ts';
import { describeWritten } from '../terminal-text.ts';

export async function add(name: RecipeName, options: ReportOptions): Promise<void> {
  const written = await addRecipe(name, await loadProject(await loadConfig(options)));
  report(options, { name, written }, () => [...written.map(describeWritten), ...RECIPES[name]].join('\n'));
}
