// `npm start`: sets the checkout up, then becomes `moviesgraph start`.
import { prepareCheckout } from './prepare-checkout.js';

prepareCheckout();
// npm moves to the package's folder; paths in the arguments are meant from where the user is.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv.splice(2, 0, 'start');
await import(new URL('../dist/cli/main.js', import.meta.url).href);
