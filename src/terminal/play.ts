import { randomInt } from 'node:crypto';
import { seeded } from '../core/random';
import { newRound } from '../core/round';
import { LIMITS, RULE_SETS, type RuleSet, type Rules } from '../core/rules';
import { puzzleOf } from '../lists/entries/puzzle';
import { converse, type Puzzle } from './dialogue';
import { type Flags, flagsOf, numberOf } from './flags';
import { Complaint } from './output';
import { withPrompt } from './prompt';
import { STYLES } from './styles';
import { wordsFor } from './words';

const FLAGS = {
  rules: 'string',
  words: 'string',
  word: 'string',
  language: 'string',
  seed: 'string',
  lives: 'string',
  'repeats-cost': 'boolean',
  turns: 'string',
  reveal: 'string',
  'one-shot': 'boolean',
} as const;

const SEEDS = { min: 0, max: 2 ** 32 - 1 };

export async function playInText(args: string[]): Promise<void> {
  const flags = flagsOf(args, FLAGS);
  const name = ruleSetOf(flags.rules ?? 'classic');
  const rules = withHouseRules(RULE_SETS[name].rules, flags);
  const random = seeded(numberOf('seed', flags.seed, SEEDS) ?? randomInt(SEEDS.max));
  const { draw, alphabet, givesArticles } = await wordsFor(flags, RULE_SETS[name].category);
  let seen: string[] = [];
  const nextRound = (): Puzzle => {
    const drawn = draw(seen, random);
    seen = drawn.seen;
    const { article } = puzzleOf(drawn.entry, { language: alphabet.language, givesArticles });
    return { round: newRound(drawn.entry.word, alphabet, rules, article), note: drawn.entry.note };
  };
  await withPrompt((ask) => converse(ask, STYLES[name], nextRound));
}

function ruleSetOf(name: string): RuleSet {
  if (Object.hasOwn(RULE_SETS, name)) return name as RuleSet;
  throw new Complaint(`--rules must be one of ${Object.keys(RULE_SETS).join(', ')}, not "${name}".`);
}

function withHouseRules(rules: Rules, flags: Flags<typeof FLAGS>): Rules {
  const count = (name: keyof typeof LIMITS): number => numberOf(name, flags[name], LIMITS[name]) ?? rules[name];
  return {
    lives: count('lives'),
    turns: count('turns'),
    reveal: count('reveal'),
    repeatsCost: flags['repeats-cost'] ?? rules.repeatsCost,
    oneShot: flags['one-shot'] ?? rules.oneShot,
  };
}
