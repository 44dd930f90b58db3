/** Keys of PostgreSQL advisory locks, kept together so that no two collide. */
export const LOCKS = {
  cluster: 0x4d47_0001,
  setup: 0x4d47_0002,
  run: 0x4d47_0003,
  worker: 0x4d47_0004,
  notices: 0x4d47_0005,
  ledger: 0x4d47_0006,
} as const;
