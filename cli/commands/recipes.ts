import { Argument, type Command } from 'commander';
import { RECIPES, type RecipeName } from '../../pipeline/recipes/recipes.ts';
import { addReportingCommand, type ReportOptions } from '../settings.ts';

export function registerRecipeCommands(program: Command): void {
  const recipe = program.command('recipe').description('add ready-made sources and models');
  addReportingCommand(recipe, 'add', "write a recipe's sources and models beside the config file")
    .addArgument(
      new Argument('<name>', 'tmdb adds posters, portraits, overviews and languages').choices(Object.keys(RECIPES)),
    )
    .action(async (name: RecipeName, options: ReportOptions) => (await import('../recipes/add.ts')).add(name, options));
}
