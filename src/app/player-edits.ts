import type { Language } from '../content/languages';
import { tidy } from '../core/alphabet';
import type { App } from './app';
import { partOfSave } from './others';
import { isPresent, LONGEST_NAME, nameOf, type Player, profileRecord, UNNAMED } from './players';
import { Problem } from './problem';
import { defaults, learns, type SettingsChange, withChange } from './settings';
import type { AppState } from './state';
import { erased } from './storage/backup';
import type { Records } from './storage/envelope';
import { atHome, FIRST_PLAYER, GAMES, homeOf, SETTINGS } from './storage/keys';

export const MOST_PLAYERS = 40;
const KEPT_MS = 7 * 86_400_000;

export function sameName(a: string, b: string): boolean {
  return tidy(a).localeCompare(tidy(b), 'en', { sensitivity: 'accent' }) === 0;
}

/** Throws unless a player can stand among the others. */
function admit({ players, messages: t }: AppState, player: Player): void {
  const others = players.filter((other) => isPresent(other) && other.id !== player.id);
  if (others.length >= MOST_PLAYERS) throw new Problem('tooManyPlayers', String(MOST_PLAYERS));
  if (others.some((other) => sameName(nameOf(other, t), nameOf(player, t))))
    throw new Problem('nameTaken', nameOf(player, t));
}

/** Gives a token to all who have none. From the second player on, a back-up must be able to tell them apart. */
export function withTokens(players: Player[], newId: () => string): Records {
  const bare = players.filter(({ tokens }) => tokens.length === 0);
  return new Map(bare.map((player) => profileRecord({ ...player, tokens: [newId()] })));
}

export type PlayerEdit = Pick<Player, 'id' | 'name' | 'outfit' | 'kind'> & { settings: SettingsChange };

/** A new player is not taken to be learning what the one who adds her is. */
export function newcomerLanguage({ settings }: AppState, preferred: readonly string[]): Language {
  return learns(settings.language, settings, preferred) ? settings.locale : settings.language;
}

/** Adds a player or changes one. A new one starts with the language and the sound of whoever adds her. */
export function savePlayer(app: App, { settings: change, ...edit }: PlayerEdit): Promise<boolean> {
  const { world } = app;
  return app.edit(async (state) => {
    const held = state.players.find(({ id }) => id === edit.id);
    const tokens = held?.tokens.length ? held.tokens : [world.newId()];
    const name = tidy(edit.name).slice(0, LONGEST_NAME);
    const player = { ...UNNAMED, ...held, ...edit, name, tokens, changedAt: world.date().getTime() };
    admit(state, player);
    const { locale, music, muted, volume } = state.settings;
    const language = newcomerLanguage(state, world.languages);
    const ofKind = state.cards.find((card) => card.name === edit.kind)?.player?.settings;
    const before = held
      ? (await partOfSave(world, held)).storedSettings
      : { locale, language, music, muted, volume, ...ofKind };
    const settings = atHome(player.id, [
      [SETTINGS, withChange(before, change, defaults(world.languages, world.edition))],
    ]);
    const inherited = !held && edit.kind ? await inheritance(app, player) : [];
    return new Map([...withTokens(state.players, world.newId), profileRecord(player), ...settings, ...inherited]);
  });
}

/** The first player may hold a game of this kind from before there were players. Only such a player can go on with it. */
async function inheritance({ world }: App, { id, kind }: Player): Promise<[string, unknown][]> {
  const held = [...(await world.saves.readOwn(FIRST_PLAYER, GAMES))].filter(([, game]) => kind === Object(game).mode);
  return held.flatMap(([key, game]): [string, unknown][] => [
    [homeOf(FIRST_PLAYER) + key, undefined],
    [homeOf(id) + key, game],
  ]);
}

/** Somebody must be left who can reach the settings and the other players. */
export function canRemove(players: Player[], { id }: Player): boolean {
  return players.some((other) => other.id !== id && isPresent(other) && !other.kind);
}

export function removePlayer(app: App, id: string): Promise<boolean> {
  const removedAt = app.world.date().getTime();
  return app.edit(async ({ players }) => {
    const leaving = players.filter((player) => player.id === id && canRemove(players, player));
    return new Map(leaving.map((player) => profileRecord({ ...player, removedAt })));
  });
}

export function undoRemoval(app: App, id: string): Promise<boolean> {
  return app.edit(async (state) => {
    const player = state.players.find((one) => one.id === id && !one.erased);
    if (!player) return new Map();
    admit(state, player);
    return new Map([profileRecord({ ...player, removedAt: undefined })]);
  });
}

/** Erases for good the removed players that are `chosen`. By default, those who were removed over a week ago. */
export async function eraseRemoved(app: App, chosen?: string): Promise<void> {
  const now = app.world.date().getTime();
  const isDue = ({ id, removedAt, erased: gone }: Player): boolean =>
    removedAt !== undefined && !gone && (id === chosen || now - removedAt > KEPT_MS);
  if (!app.state.players.some(isDue)) return;
  await app.edit(async ({ players }) => {
    const writes: [string, unknown][][] = await Promise.all(
      players
        .filter(isDue)
        .map(async (player) => [
          ...(await erased(app.world.saves, player.id)),
          profileRecord({ ...player, name: '', erased: true }),
        ]),
    );
    return new Map(writes.flat());
  });
}
