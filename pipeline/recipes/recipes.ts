/** Each recipe is the folder of its name beside this file. Its text here is what to do once its files are written. */
export const RECIPES = {
  tmdb: [
    'Get an "API Read Access Token" at https://www.themoviedb.org/settings/api.',
    'Save a logo from https://www.themoviedb.org/about/logos-attribution as models/gold/tmdb.svg: TMDB requires it.',
    'Put TMDB_TOKEN=your-token in the file .env beside the config file, and run "moviesgraph build".',
    "Build again at least every three months, or TMDB's data will expire and no longer be shown.",
    "TMDB's data is for non-commercial use. Its terms: https://www.themoviedb.org/api-terms-of-use",
  ],
};

export type RecipeName = keyof typeof RECIPES;
