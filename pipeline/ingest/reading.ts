import { type Column, type Contract, type FileSettings, fileSettingsOf } from '../sources/contract.ts';

/** All of a contract that says how a file's bytes become rows. */
export interface Reading extends FileSettings {
  columns: Omit<Column, 'description'>[];
}

/** As it is stored, without the settings that are undefined, so that it can be compared with a stored one. */
export function readingOf(contract: Contract): Reading {
  const columns = contract.columns.map(({ description: _, ...column }) => column);
  return JSON.parse(JSON.stringify({ ...fileSettingsOf(contract), columns }));
}

/**
 * The contract under which a batch is read: its own headings, date order and marks, giving today's columns.
 * Text has no date order or marks, so a column that has since been given another type takes today's.
 */
export function contractFor(reading: Reading, today: Contract): Contract {
  const columns = today.columns.map((column): Column => {
    const then =
      reading.columns.find(({ name }) => name === column.name) ??
      reading.columns.find(({ field }) => field === column.field);
    // A row without its key or watermark could not be merged, whatever was required of it at first.
    const required = Boolean(then?.required) || [...today.key, today.watermark].includes(column.name);
    if (!then) return { ...column, required };
    if (then.type === 'text' && column.type !== 'text') return { ...column, field: then.field, required };
    const dateOrder = then.dateOrder ?? column.dateOrder;
    return { ...then, name: column.name, type: column.type, description: '', dateOrder, required };
  });
  return { ...today, ...fileSettingsOf(reading), columns };
}
