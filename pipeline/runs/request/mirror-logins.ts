export { keepLogin, restoreLogin } from '../../ingest/mirror-logins.ts';
