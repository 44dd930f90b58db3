import { hash } from 'node:crypto';

export const checksumOf = (value: unknown): string => hash('sha256', JSON.stringify(value));
