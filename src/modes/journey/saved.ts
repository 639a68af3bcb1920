import type { Stars } from './road';

/** The stars that a page's state holds. */
export function starsIn({ progress }: { progress: Record<string, unknown> }): Stars {
  return (progress['journey/stars'] as Stars | undefined) ?? [];
}
