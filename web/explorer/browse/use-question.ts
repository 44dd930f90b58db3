import { useMemo } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { addressOf, type Question, readQuestion } from './question.ts';

/** The address is the page's only state, so a question can be shared, and Back undoes a change to it. */
export function useQuestion(): [question: Question, ask: (question: Question) => void] {
  const search = useSearch();
  return [useMemo(() => readQuestion(search), [search]), (question) => navigate(addressOf(question))];
}
