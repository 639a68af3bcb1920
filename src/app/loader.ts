import type { AnyMode, Card, Feature, Start } from './contract';
import type { Profile } from './players';

/** The cards of the modes that this edition has, and the rest of those that have been loaded. */
export interface Modes {
  cards: Card[];
  /** By name. */
  features: Record<string, Feature>;
}

/** Fetches modes as they are asked for. */
export class ModeLoader implements Modes {
  readonly cards: Card[];
  features: Record<string, Feature> = Object.create(null);

  constructor(cards: Card[]) {
    this.cards = cards.toSorted((a, b) => a.order - b.order);
  }

  /** With no names, loads every mode. */
  async load(names?: string[]): Promise<void> {
    const missing = this.cards.filter(({ name }) => !this.features[name] && (names?.includes(name) ?? true));
    if (missing.length === 0) return;
    const loaded = await Promise.all(missing.map(async ({ name, load }) => [name, await load()]));
    // Names come from saves too, so none may find what every object inherits.
    this.features = Object.assign(Object.create(null), this.features, Object.fromEntries(loaded));
  }
}

/** The cards of an edition that has none of the game's own words. The others keep their saves, and have no way in. */
export function withoutPacks(cards: Card[]): Card[] {
  return cards.map((card) =>
    card.needsPacks ? { ...card, menu: undefined, within: undefined, player: undefined, link: undefined } : card,
  );
}

/** A mode must be loaded before any game of its own is shown, played or merged. */
export function modeOf({ features }: Modes, { mode }: { mode: string }): AnyMode {
  const feature = features[mode];
  if (!feature) throw new Error(`The mode ${mode} has not been loaded`);
  return feature.mode;
}

/** In the order of their cards. */
export function loadedModes({ cards, features }: Modes): (Feature & { name: string })[] {
  return cards.flatMap(({ name }) => (features[name] ? [{ ...features[name], name }] : []));
}

/** The modes that a mode's button leads to: that one, and those within it. */
export function cardsBehind({ cards }: Modes, mode: string): Card[] {
  return cards.filter(({ name, within }) => name === mode || within === mode);
}

/** What the menu's main button starts. */
export function mainStart({ cards }: Modes, { kind }: Profile): Start | undefined {
  const card = cards.find(({ name, main }) => (kind ? name === kind : main));
  return card && { ...card.main, mode: card.name };
}

/** A mode's own screen has a slot like a game's, so that reloads, history and tabs treat the two alike. */
export function screenIn(slot: string): { screen: string; mode: string; page: number | undefined } | undefined {
  const [, screen, mode, page] = slot.match(/^(\w+)\/(\w+)(?:\/(\d+))?$/) ?? [];
  return screen && mode ? { screen, mode, page: page ? Number(page) : undefined } : undefined;
}
