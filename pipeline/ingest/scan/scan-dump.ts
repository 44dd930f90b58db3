export type { ScanJob } from './scan-job.ts';
