import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../context';
import { Button } from './Button';
import { Dialog } from './Dialog';

export interface Question {
  title: string;
  /** What would be lost. */
  text: string;
  yes: string;
  /** By default, Cancel. */
  no?: string;
  onYes(): void;
  /** Runs first, whatever the answer. */
  onClose?(): void;
}

/** The way to ask before work is thrown away. Gives the dialog to render, and the function that opens it. */
export function useAsk(): [JSX.Element | undefined, (question: Question) => void] {
  const { t } = useUi();
  const [question, ask] = useState<Question>();
  if (!question) return [undefined, ask];
  const close = (): void => {
    ask(undefined);
    question.onClose?.();
  };
  const agree = (): void => {
    close();
    question.onYes();
  };
  const actions = (
    <>
      <Button onClick={close}>{question.no ?? t.cancel}</Button>
      <Button kind="danger" onClick={agree}>
        {question.yes}
      </Button>
    </>
  );
  const dialog = (
    <Dialog title={question.title} onClose={close} actions={actions}>
      <p>{question.text}</p>
    </Dialog>
  );
  return [dialog, ask];
}
