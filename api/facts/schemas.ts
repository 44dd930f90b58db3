import { z } from 'zod';
import { FACT_TYPES } from '../../db/exposure.ts';

export const MAX_FACET_VALUES = 1000;

export const FactDeclaration = z
  .object({
    name: z.string().describe("Its key in a node's `facts`, and the NAME of `fact.NAME`."),
    node: z.enum(['title', 'person']).describe('The nodes that may have it.'),
    label: z.string(),
    description: z.string().nullable(),
    type: z.enum(FACT_TYPES).describe('A `date` is in ISO 8601. A `link` or an `image` is an http or https URL.'),
    attribution: z.string().nullable().describe('Show it wherever you show the fact.'),
    logo: z.string().nullable().describe('A picture to show with the attribution, as a `data:` URL.'),
    hosts: z.array(z.string()).describe("The origins that an image's URLs point to. Empty for other types."),
  })
  .meta({ id: 'FactDeclaration', description: "A column of the server's own data on titles or on people." });
export type FactDeclaration = z.infer<typeof FactDeclaration>;
