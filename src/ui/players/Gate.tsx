import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useUi } from '../context';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { TextField } from '../kit/fields';

/** A product that a grown-up knows and a five-year-old does not. Each wrong answer brings another, so trying gets nowhere. */
export function Gate({ onPass, onClose }: { onPass(): void; onClose(): void }): JSX.Element {
  const { app, t } = useUi();
  const factor = (): number => 6 + Math.floor(app.world.random() * 4);
  const [[a, b], setFactors] = useState((): [number, number] => [factor(), factor()]);
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState(false);
  const check = (event?: Event): void => {
    event?.preventDefault();
    if (Number(typed.normalize('NFKC')) === a * b) {
      onPass();
      return;
    }
    setFactors([6 + ((a - 5) % 4), factor()]);
    setTyped('');
    setWrong(true);
  };
  const actions = (
    <Button kind="main" onClick={() => check()}>
      {t.continue}
    </Button>
  );
  return (
    <Dialog title={t.grownUps} onClose={onClose} actions={actions}>
      <form class="gate" onSubmit={check}>
        <TextField label={t.gateQuestion(a, b)} value={typed} most={4} numeric takesFocus onChange={setTyped} />
      </form>
      {wrong && (
        <p key={a} class="hint" role="alert">
          {t.gateWrong} <span class="unseen">{t.gateQuestion(a, b)}</span>
        </p>
      )}
    </Dialog>
  );
}
