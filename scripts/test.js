// `npm test`: sets the checkout up, then runs every test.
import { prepareCheckout, runOrExit } from './prepare-checkout.js';

prepareCheckout();
runOrExit(process.execPath, ['--import', './scripts/run-typescript.js', 'scripts/install-test-programs.ts']);
runOrExit('npx', ['vitest', 'run']);
runOrExit('npx', ['playwright', 'test']);
