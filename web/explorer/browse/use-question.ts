import { useMemo } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { addressOf, type Question, readQuestion } from './question.ts';

/** The address is the page's only state, so a question can be shared, and Back undoes a change to it. */
export function useQuestion(): [question: Question, ask: (question: Question) => void] {
  const [search] = useSearchParams();
  const [, navigate] = useLocation();
  return [useMemo(() => readQuestion(search), [search]), (question) => navigate(addressOf(question))];
}
