import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { ImportOption, ImportReport } from '../../../lists/schemas.ts';
import { fetchJson, RequestError } from '../fetch-json.ts';
import { refreshLists } from './list-queries.ts';

/** What the user has said of a file. A question that is still open has the empty answer. */
export type Answers = Partial<Record<ImportOption, string>>;

export interface Upload {
  file: File | undefined;
  answers: Answers;
  /** The question that stopped the last attempt. */
  asked: ImportOption | undefined;
  error: Error | null;
  report: ImportReport | undefined;
  isPending: boolean;
  choose(file: File | undefined): void;
  answer(option: ImportOption, value: string): void;
  send(): void;
}

export class FileChanged extends Error {}

const optionOf = (error: Error | null): ImportOption | undefined =>
  error instanceof RequestError ? (error.problem.option as ImportOption | undefined) : undefined;

async function sendFile(api: string, file: File, answers: Answers): Promise<ImportReport> {
  // A browser will not read a file that was saved again after it was chosen, and fetch reports that as a network fault.
  const body = await file.arrayBuffer().catch(() => {
    throw new FileChanged(`${file.name} has changed since you chose it, or cannot be read. Choose it again.`);
  });
  const headers = { 'content-type': 'application/octet-stream' };
  return fetchJson(`${api}/lists`, { method: 'POST', query: { file: file.name, ...answers }, headers, body });
}

/** One file on its way to being a list. `atOnce` sends it as soon as it is chosen. */
export function useUpload(api: string, { atOnce = false, onImported = (_: ImportReport): void => {} } = {}): Upload {
  const [file, setFile] = useState<File>();
  const [answers, setAnswers] = useState<Answers>({});
  const sending = useMutation({
    mutationFn: ([file, answers]: [File, Answers]) => sendFile(api, file, answers),
    onError: (error) => {
      const option = optionOf(error);
      if (option) setAnswers((given) => ({ [option]: '', ...given }));
      // If only the reply was lost, the list is there.
      void refreshLists();
    },
    onSuccess: async (report) => {
      await refreshLists();
      setFile(undefined);
      setAnswers({});
      onImported(report);
    },
  });

  function choose(next: File | undefined): void {
    if (!next || sending.isPending) return;
    // Answers belong to one file. Only those given before any was chosen are for this one.
    const kept = file ? {} : answers;
    setFile(next);
    setAnswers(kept);
    if (atOnce) sending.mutate([next, kept]);
    else sending.reset();
  }

  return {
    file,
    answers,
    asked: optionOf(sending.error),
    error: sending.error,
    report: sending.data,
    isPending: sending.isPending,
    choose,
    answer: (option, value) => setAnswers({ ...answers, [option]: value }),
    send: () => file && !sending.isPending && sending.mutate([file, answers]),
  };
}
