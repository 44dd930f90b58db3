export { VALUE_TYPES } from './rows/read-value.ts';
