// The run's six aims, for `npm run tune`. No part of the game imports this.
import { median } from '../../../scripts/median';
import { compile } from '../../../scripts/words/compile';
import { unpack } from '../../content/words';
import { CHARM_NAMES } from './charms';
import { FAMILIES } from './charms/charm';
import { unlockedBy } from './feats';
import { GRADES } from './road';
import { SKILLS, type Vocabulary, vocabularyOf } from './tuning/mind';
import { type Appraiser, appraiser, changesMoves, type Outcome, type Player, playRuns } from './tuning/runs';

const APPRAISED_WORDS = 60;
const { casual, skilled } = SKILLS;

const share = (outcomes: Outcome[], counts = ({ won }: Outcome): boolean => won): number =>
  outcomes.filter(counts).length / outcomes.length;
const percent = (part: number): string => `${Math.round(part * 100)}%`;
const meanPoints = (outcomes: Outcome[]): number =>
  outcomes.reduce((sum, { points }) => sum + points, 0) / outcomes.length;
const minutes = (outcomes: Outcome[]): string =>
  (median(outcomes.filter(({ won }) => won).map(({ seconds }) => seconds)) / 60).toFixed(1);

function commonestCharm(outcomes: Outcome[]): string {
  const won = outcomes.filter((outcome) => outcome.won);
  const shares = CHARM_NAMES.map((name) => ({ name, part: share(won, ({ belt }) => belt.includes(name)) }));
  const { name, part } = shares.reduce((most, one) => (one.part > most.part ? one : most));
  return `${percent(part)} (${name})`;
}

function figuresIn(vocabulary: Vocabulary, appraise: Appraiser, runs: number): Record<string, string> {
  const play = (player: Partial<Player>): Outcome[] =>
    playRuns({ skill: skilled, ...player }, vocabulary, appraise, runs);
  const [easy, best, byLot] = [play({ skill: casual }), play({}), play({ skill: { ...skilled, care: 0 } })];
  const families = FAMILIES.map((family) => play({ family }));
  const ranked = CHARM_NAMES.toSorted((a, b) => appraise([b]) - appraise([a]));
  const against = (timing: Player['timing']): string =>
    `${(meanPoints(best) / meanPoints(play({ timing }))).toFixed(1)} x`;
  return {
    'Casual wins': percent(share(easy)),
    'Casual wins with the first charms only': percent(
      share(play({ skill: casual, stock: unlockedBy({ bests: {}, gradesWon: 0, wonWith: [] }) })),
    ),
    'Casual passes the first land': percent(share(easy, ({ lands }) => lands > 0)),
    'Skilled wins': percent(share(best)),
    'Minutes of a won run: casual, skilled': `${minutes(easy)}, ${minutes(best)}`,
    'Points against never solving': against('never'),
    'Points against solving at the first idea': against('first'),
    'Wins against choosing charms by lot': `${(share(best) / share(byLot)).toFixed(2)} x`,
    [`Wins of ${FAMILIES.join(', ')}`]: families.map((outcomes) => Math.round(share(outcomes) * 100)).join(', '),
    'Commonest charm in the skilled player’s wins': commonestCharm(best),
    'Commonest charm in the families’ wins': commonestCharm(families.flat()),
    'Wins with the best and the worst first offer': [ranked.slice(0, 3), ranked.slice(-3)]
      .map((firstOffer) => percent(share(play({ firstOffer }))))
      .join(', '),
  };
}

export function report(runs: number): void {
  const count = Math.ceil(runs * 0.3);
  const vocabularies = (['en', 'de', 'ru'] as const).map((language) =>
    vocabularyOf(language, unpack(compile(language))),
  );
  const english = vocabularies[0] as Vocabulary;
  const appraise = appraiser(english, skilled, APPRAISED_WORDS);
  const columns = vocabularies.map((vocabulary) => figuresIn(vocabulary, appraise, count));
  console.log('\n| Figure | English | German | Russian |\n|---|---|---|---|');
  for (const name of Object.keys(columns[0] ?? {}))
    console.log(`| ${[name, ...columns.map((column) => column[name])].join(' | ')} |`);
  const byGrade = GRADES.map((_, grade) =>
    percent(share(playRuns({ skill: skilled, grade }, english, appraise, count))),
  );
  const changes = CHARM_NAMES.map((name) => `${name} ${percent(changesMoves(name, skilled, english, count))}`);
  console.log(`\n${count} seeded runs for each figure. Skilled wins by difficulty: ${byGrade.join(', ')}.`);
  console.log(`Words in which a charm changes a guess: ${changes.join(', ')}.`);
}
