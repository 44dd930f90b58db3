// Run after a command was killed, to stop the private cluster if no other command is using it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster } from './cluster.ts';
import { stopIfUnused } from './lease.ts';
import { POLL_MS, runningServer } from './server.ts';

const cluster = JSON.parse(process.argv[2] ?? '') as Cluster;
// Time for the server to notice that the killed command's lock is gone, or to finish starting.
do await sleep(25 * POLL_MS);
while ((await runningServer(cluster))?.ready === false);
await stopIfUnused(cluster);
