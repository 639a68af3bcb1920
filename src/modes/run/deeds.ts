export type Feat = 'row' | 'hidden' | 'misses' | 'flawless' | 'lands';

/** The run's progress. It only ever grows, so two devices merge it without loss. */
export interface Deeds {
  /** The most that she has reached of each feat. */
  bests: Partial<Record<Feat, number>>;
  gradesWon: number;
  /** The charms that she has carried through a won duel. */
  wonWith: string[];
}

export const DEEDS_KEY = 'run/deeds';

export function deedsIn({ progress }: { progress: Record<string, unknown> }): Deeds {
  return (progress[DEEDS_KEY] as Deeds | undefined) ?? { bests: {}, gradesWon: 0, wonWith: [] };
}

export function bothDeeds(ours: Deeds, theirs: Deeds): Deeds {
  const bests = [ours, theirs].flatMap((deeds) => Object.entries(deeds.bests)).sort(([, a], [, b]) => a - b);
  return {
    bests: Object.fromEntries(bests),
    gradesWon: Math.max(ours.gradesWon, theirs.gradesWon),
    wonWith: [...new Set([...ours.wonWith, ...theirs.wonWith])].sort(),
  };
}
