import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../app/problem';
import type { EditionMessages } from '../editions/messages/en';
import { assignmentPage, escaped, type PageOrder, type ReadFile } from '../editions/page';
import { MOST_ON_PLATFORM, scormPackage } from '../editions/scorm';
import { beBusy } from '../ui/busy';
import { useUi } from '../ui/context';
import { Button } from '../ui/kit/Button';
import { Copyable } from '../ui/kit/Copyable';
import { download } from '../ui/kit/files';
import { type Assignment, wordsOf } from './assignments';
import { linkTo, type Posting } from './links';

const readFile: ReadFile = async (name) => {
  const response = await fetch(name).catch(() => undefined);
  if (!response?.ok) throw new Problem('loading');
  return new Uint8Array(await response.arrayBuffer());
};

interface Props {
  assignment: Assignment;
  posting: Posting;
  /** The link that holds all of it, if one does. */
  link?: string;
  onSent(): void;
}

/** An assignment as one file, as a learning platform's package, and as a frame for another page. */
export function OtherWays({ assignment, posting, link, onSent }: Props): JSX.Element {
  const { app, state, t, fail } = useUi<EditionMessages>();
  const [refused, setRefused] = useState(false);
  const { name: title, entries, dropped } = assignment;
  const save = (ending: string, make: (order: PageOrder) => Promise<string | Uint8Array<ArrayBuffer>>): void => {
    const { address, className } = posting;
    const words = { entries: wordsOf(assignment), link: linkTo(assignment, posting).slice(address.length + 1) };
    make({ ...words, title, address, noScripts: t.noScripts, locale: state.settings.locale })
      .then((made) => download(app, `${[title, className].filter(Boolean).join(' - ')}.${ending}`, made))
      .then(onSent, fail)
      .finally(beBusy());
  };
  const forPlatform = (): void =>
    entries.length - dropped.length > MOST_ON_PLATFORM
      ? setRefused(true)
      : save('zip', (order) => scormPackage(order, readFile));
  const allowed = 'allow="web-share; clipboard-write; fullscreen"';
  return (
    <div class="other-ways">
      <Button caption={t.asFileHint} onClick={() => save('html', (order) => assignmentPage(order, false, readFile))}>
        {t.asFile}
      </Button>
      <Button caption={t.forPlatformHint} onClick={forPlatform}>
        {t.forPlatform}
      </Button>
      {refused && (
        <p class="problem" role="alert">
          {t.tooLongForPlatform(MOST_ON_PLATFORM)}
        </p>
      )}
      {link && (
        <details>
          <summary>{t.embed}</summary>
          <div class="stack">
            <Copyable
              key={link}
              label={t.embed}
              text={`<iframe src="${escaped(link)}" title="${escaped(title)}" width="100%" height="640" style="border:0" ${allowed}></iframe>`}
              onSent={onSent}
            />
          </div>
        </details>
      )}
    </div>
  );
}
