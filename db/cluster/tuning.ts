import { availableParallelism, totalmem } from 'node:os';

/** Settings for one bulk build a day and index reads in between, scaled to the machine or its container. */
export function tunedSettings(): Record<string, string> {
  const megabytes = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / 2 ** 20;
  const share = (divisor: number, most: number): string => `${Math.ceil(Math.min(most, megabytes / divisor))}MB`;
  return {
    shared_buffers: share(8, 2048),
    work_mem: share(128, 128),
    maintenance_work_mem: share(16, 1024),
    effective_cache_size: share(2, 65_536),
    max_parallel_workers: String(availableParallelism()),
    max_wal_size: '8GB',
    // Filling each new WAL file with zeros first would double what a build writes.
    wal_init_zero: 'off',
    checkpoint_timeout: '30min',
    random_page_cost: '1.1',
    jit: 'off',
    log_checkpoints: 'off',
    // Passwords travel as parameters, and stay out of the log even when an operator has it show every statement.
    log_parameter_max_length: '0',
    // Containers allow only 64 MB of the default kind, too little for a parallel join.
    ...(process.platform === 'linux' && { dynamic_shared_memory_type: 'sysv' }),
  };
}
