import * as v from 'valibot';
import { isLanguage, LANGUAGE_CODES, spokenLanguage } from '../content/languages';
import { LOCALES, OWN_CATEGORY } from '../content/messages';
import { CLASSIC, RULE_SETS, type RuleSet, type Rules } from '../core/rules';
import { type Edition, PLAIN } from '../editions/edition';
import type { PictureName } from '../pictures/parts';
import type { Choices } from './contract';
import * as schemas from './storage/schemas';

export interface Settings extends Choices {
  picture: PictureName;
  music: boolean;
  muted: boolean;
  volume: number;
}

/** The settings as they are saved. A mode may keep one of its own among them. */
export type StoredSettings = Record<string, unknown>;

/** Only what the player touched, down to a single house rule. `own` are a mode's own settings. */
export type SettingsChange = Partial<Omit<Settings, 'rules'>> & { rules?: Partial<Rules>; own?: StoredSettings };

const FIELDS = {
  locale: v.picklist(LOCALES),
  language: v.picklist(LANGUAGE_CODES),
  strict: v.boolean(),
  category: schemas.text,
  smallLetters: v.boolean(),
  pictured: v.boolean(),
  level: schemas.level,
  ruleSet: v.picklist(Object.keys(RULE_SETS) as RuleSet[]),
  picture: schemas.picture,
  keyboard: v.picklist(['native', 'alphabetical']),
  music: v.boolean(),
  muted: v.boolean(),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
} satisfies { [K in Exclude<keyof Settings, 'rules'>]: v.GenericSchema<Settings[K]> };

/** A new player's settings, given the languages that the browser asks for. */
export function defaults(preferred: readonly string[], { lists: [own], only }: Edition = PLAIN): Settings {
  const codes = preferred.flatMap((tag) => spokenLanguage(tag) ?? []);
  // Whoever reads none of the languages of the words first is learning the one that she gets.
  const learns = !isLanguage(codes[0] ?? 'en');
  return {
    locale: codes.flatMap((code) => LOCALES.filter((locale) => locale === code))[0] ?? 'en',
    language: codes.find(isLanguage) ?? 'en',
    strict: false,
    category: own && !only ? OWN_CATEGORY + own.name : 'all',
    smallLetters: false,
    pictured: learns,
    // Easy's clue names most words outright, which only a learner needs. A teacher's words are mostly to be learnt.
    level: learns || own ? 'easy' : 'medium',
    ruleSet: 'classic',
    rules: CLASSIC,
    picture: 'gallows',
    keyboard: 'native',
    music: true,
    muted: false,
    volume: 0.8,
  };
}

function eachOrDefault<T extends object>(fields: v.ObjectEntries, stored: unknown, fallback: T): T {
  const values: StoredSettings = Object(stored);
  const sound = Object.entries(fields).flatMap(([name, schema]) =>
    v.is(schema, values[name]) ? [[name, values[name]]] : [],
  );
  return { ...fallback, ...Object.fromEntries(sound) };
}

/** The settings in force. A value that is missing or unknown falls back alone. */
export function settingsOf(stored: StoredSettings | undefined, fallback: Settings): Settings {
  return {
    ...eachOrDefault(FIELDS, stored, fallback),
    rules: eachOrDefault(schemas.rules.entries, stored?.rules, fallback.rules),
  };
}

/** Unknown values stay as they are stored, so that no fallback is ever saved in their place. */
export function withChange(
  stored: StoredSettings | undefined,
  { own, ...change }: SettingsChange,
  fallback: Settings,
): StoredSettings {
  return {
    ...fallback,
    ...stored,
    ...own,
    ...change,
    rules: { ...fallback.rules, ...Object(stored?.rules), ...change.rules },
  };
}

/**
 * Whether a player is learning a language. Her own is that of the game, unless the game does not speak the browser's:
 * a Swede reads English there, and is no learner of Swedish.
 */
export function learns(language: string, { locale }: Settings, preferred: readonly string[]): boolean {
  const first = spokenLanguage(preferred[0] ?? '') ?? locale;
  return (
    language !== (LOCALES.some((code) => code === first) || locale !== defaults(preferred).locale ? locale : first)
  );
}
