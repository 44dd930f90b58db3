/** The group roles that the pipeline acts as. Each owns its schemas, and nothing else does. */
export const PIPELINE_ROLES = {
  loader: 'moviesgraph_loader',
  transformer: 'moviesgraph_transformer',
  orchestrator: 'moviesgraph_orchestrator',
} as const;
export type PipelineRole = keyof typeof PIPELINE_ROLES;

export const READER_ROLES = { api: 'api_readonly', bi: 'bi_readonly' } as const;
export type Reader = keyof typeof READER_ROLES;

/** Who may log in. The owner is a member of every pipeline role. */
export type Login = 'owner' | Reader;

export const SCHEMA_OWNERS = {
  staging: 'loader',
  bronze: 'transformer',
  silver: 'transformer',
  imdb: 'transformer',
  sandbox: 'transformer',
  ops: 'orchestrator',
} as const satisfies Record<string, PipelineRole>;
