// Passed to `node --import`. Unlike `--import tsx`, it also takes effect in worker threads.
import { register } from 'tsx/esm/api';

register();
