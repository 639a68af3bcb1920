import { CLASSIC, sameRules } from '../core/rules';
import type { Data } from './migration';

type Save = Map<string, Data>;

const CHILD = 'first-words';

/** First words becomes a player, and Review inherits the words of Practise. */
export function to4(records: Save): Save {
  let save = records;
  for (const step of [withChild, withReview]) {
    try {
      save = step(new Map(save));
    } catch {
      // What is too damaged to migrate stays as it is, so that checking it sets it aside whole.
    }
  }
  return save;
}

/** With First words off, its game stays where it is until a child is added, who takes it over. */
function withChild(save: Save): Save {
  if (!save.get('live/settings')?.firstWords) return save;
  const { firstWords: _, firstLanguage, ...settings } = save.get('live/settings');
  const { locale, language, music, muted, volume } = settings;
  const look = { picture: 'balloons', keyboard: 'alphabetical', smallLetters: true };
  const give = (key: string, data: Data): unknown => save.set(`player/${CHILD}/${key}`, data);
  save.set('live/settings', settings);
  save.set(`device/players/${CHILD}`, { name: '', outfit: 'teal', kind: 'first', tokens: [], changedAt: 0, turn: 1 });
  give('live/settings', { locale, language: firstLanguage ?? language, music, muted, volume, ...look });
  for (const [key, data] of [...save]) {
    const [, played] = key.match(/^live\/seen\/(\w+)-first$/) ?? [];
    if (!played && key !== 'live/games/first' && !(key === 'live/slot' && data === 'first')) continue;
    give(key, data);
    save.delete(key);
    // The album was shared, so he gets those of its words that he was dealt, and she keeps them all.
    const found = save.get(`live/found/${played}`)?.filter((word: string) => data.includes(word));
    if (found?.length) give(`live/found/${played}`, found);
  }
  return save;
}

function withReview(save: Save): Save {
  for (const [key, words] of [...save]) {
    const [, source] = key.match(/^live\/missed\/(\w+)$/) ?? [];
    if (!source || !Array.isArray(words)) continue;
    save.delete(key);
    const lost = { source, words: words.map((word) => ({ word })), grade: 1, joins: true, at: 0 };
    if (words.length > 0) save.set(`live/met/practise-${source}`, lost);
  }
  const [settings, play] = [save.get('live/settings'), save.get('live/games/play')];
  if (settings?.category === 'practise') save.set('live/settings', { ...settings, category: 'all' });
  // Practise was not ranked and All words is, which would end her streak at the next word.
  if (play?.dealtBy?.includes?.(',practise,'))
    save.set('live/games/play', { ...play, ranked: sameRules(play.round.rules, CLASSIC) });
  return save;
}
