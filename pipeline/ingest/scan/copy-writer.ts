export { COPY_HEADER, COPY_TRAILER } from './rows/copy-writer.ts';
