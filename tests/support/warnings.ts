import { onTestFinished } from 'vitest';

/** Gathers the warnings that Node prints during this test. */
export function watchWarnings() {
  const warnings = [];
  const note = ({ message }) => warnings.push(message);
  process.on('warning', note);
  onTestFinished(() => void process.off('warning', note));
  return warnings;
}
