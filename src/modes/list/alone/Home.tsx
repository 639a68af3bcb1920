import './home.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { EditionMessages } from '../../../editions/messages/en';
import { useUi } from '../../../ui/context';
import { Button } from '../../../ui/kit/Button';
import { Dialog } from '../../../ui/kit/Dialog';
import { GameLanguage } from '../../../ui/kit/languages';
import { openLink } from '../../../ui/links';
import { InField } from '../../../ui/screens/InField';
import { filling } from './filling';
import { reportedMark } from './platform';

/** The menu of a page that has one assignment. */
export function Home(): JSX.Element {
  const { app, state, t, set } = useUi<EditionMessages>();
  const [notices, setNotices] = useState(false);
  const mark = reportedMark();
  return (
    <>
      <div class="panel alone">
        {mark && (
          <p role="status">
            <b>{t.rightOf(mark.right, mark.of)}</b> {t.reported}
          </p>
        )}
        <Button kind="main huge" takesFocus onClick={() => openLink(app, `#${filling.link}`)}>
          {mark ? t.again : t.play}
        </Button>
        <GameLanguage value={state.settings.locale} onChange={(locale) => set({ locale })} />
        <button type="button" class="link quiet" onClick={() => setNotices(true)}>
          {t.notices}
        </button>
        {notices && (
          <Dialog title={t.notices} kind="wide" onClose={() => setNotices(false)}>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text is scrolled by keyboard once it has the focus */}
            <pre lang="en" tabIndex={0}>
              {filling.notices}
            </pre>
          </Dialog>
        )}
      </div>
      {!filling.platform && <InField />}
    </>
  );
}
