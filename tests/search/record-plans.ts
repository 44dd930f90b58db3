export const stepsOf = (plan) => [plan, ...(plan.Plans ?? []).flatMap(stepsOf)];

/** Every step in the plans of the queries that `work` makes on the marts it is given. */
export async function recordPlans(marts, client, work) {
  const steps = [];
  await work({
    ...marts,
    async query(text, values) {
      const { rows } = await client.query(`explain (format json) ${text}`, values);
      steps.push(...stepsOf(rows[0]['QUERY PLAN'][0].Plan));
      return marts.query(text, values);
    },
  });
  return steps;
}
