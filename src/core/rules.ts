export interface Rules {
  lives: number;
  /** A letter that was tried before costs a life. */
  repeatsCost: boolean;
  /** Guesses in all, right or wrong, in place of lives. 0 is off. */
  turns: number;
  /** How many positions start open. */
  reveal: number;
  /** One guess at the whole word, and no letters. */
  oneShot: boolean;
}

export const CLASSIC: Rules = { lives: 6, repeatsCost: false, turns: 0, reveal: 0, oneShot: false };

export const RULE_SETS = {
  classic: { rules: CLASSIC, category: undefined },
  animals: { rules: { ...CLASSIC, lives: 5 }, category: 'animals' },
  coder: { rules: { ...CLASSIC, lives: 8 }, category: 'coder' },
} as const satisfies Record<string, { rules: Rules; category: string | undefined }>;

export type RuleSet = keyof typeof RULE_SETS;

export const CODER_WORDS = ['python', 'java', 'kotlin', 'javascript'];

export const LIMITS = {
  lives: { min: 1, max: 12 },
  turns: { min: 1, max: 26 },
  reveal: { min: 0, max: 10 },
} as const;

/** How much a round may spend before it is lost: lives, or whatever stands in for them. */
export function allowance(rules: Rules): number {
  return rules.oneShot ? 1 : rules.turns || rules.lives;
}

export function sameRules(a: Rules, b: Rules): boolean {
  return (Object.keys(CLASSIC) as (keyof Rules)[]).every((name) => a[name] === b[name]);
}
