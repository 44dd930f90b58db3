import type { ChangeEvent, ReactNode } from 'react';
import type { ImportOption } from '../../../lists/schemas.ts';
import type { Upload } from './use-upload.ts';

/** The command's flags, in words. A field without answers takes any text. */
export const CHOICES: Record<ImportOption, { label: string; answers?: [value: string, words: string][] }> = {
  name: { label: 'Name' },
  seen: {
    label: 'Seen',
    answers: [
      ['yes', 'I have seen them all'],
      ['no', 'None: it is a watchlist'],
    ],
  },
  scale: { label: 'Ratings', answers: ['5', '10', '100'].map((scale) => [scale, `Out of ${scale}`]) },
  dateOrder: {
    label: 'Dates',
    answers: [
      ['dmy', 'Day, month, year'],
      ['mdy', 'Month, day, year'],
      ['ymd', 'Year, month, day'],
    ],
  },
  encoding: {
    label: 'Encoding',
    answers: [
      ['windows-1252', 'Western (Windows)'],
      ['macintosh', 'Western (Mac)'],
      ['utf-16le', 'Unicode text (UTF-16)'],
      ['windows-1250', 'Central European'],
      ['windows-1251', 'Cyrillic'],
      ['windows-1253', 'Greek'],
      ['windows-1254', 'Turkish'],
      ['shift_jis', 'Japanese'],
      ['euc-kr', 'Korean'],
      ['gb18030', 'Simplified Chinese'],
      ['big5', 'Traditional Chinese'],
    ],
  },
  entry: { label: 'File in the ZIP' },
  sheet: { label: 'Sheet' },
  profile: { label: 'Profile' },
};

interface ChoiceFieldProps {
  option: ImportOption;
  upload: Upload;
  /** The id of the message that asks for this choice, when one does. */
  askedBy: string | undefined;
}

export function ChoiceField({ option, upload, askedBy }: ChoiceFieldProps): ReactNode {
  const { label, answers } = CHOICES[option];
  const id = `list-${option}`;
  const unanswered = option === 'encoding' ? 'UTF-8' : 'As the file says';
  const control = {
    id,
    name: option,
    className: 'input',
    value: upload.answers[option] ?? '',
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) => upload.answer(option, target.value),
    'aria-invalid': Boolean(askedBy),
    'aria-describedby': askedBy,
  };
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {answers ? (
        <select {...control}>
          <option value="">{askedBy ? 'Choose one' : unanswered}</option>
          {answers.map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      ) : (
        <input {...control} placeholder={option === 'name' ? "The file's name" : ''} autoComplete="off" />
      )}
    </div>
  );
}
