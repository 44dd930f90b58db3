import { mountApp } from '../shared/mount-app.tsx';
import { App } from './app.tsx';

mountApp(<App />);
