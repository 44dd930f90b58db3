import { mountApp } from '../shared/mount-app.tsx';
import { openAddress } from './actions/restore.ts';
import { App } from './app.tsx';
import { keepAddressInStep } from './saved/address.ts';

mountApp(<App />);
keepAddressInStep();
addEventListener('popstate', openAddress);
void openAddress();
