import { lazy } from '../kit/async';

// None of these is needed for a first round.
export const WordsDialog = lazy(async () => (await import('./WordsDialog')).WordsDialog);
export const RulesDialog = lazy(async () => (await import('./RulesDialog')).RulesDialog);
export const SettingsDialog = lazy(async () => (await import('./SettingsDialog')).SettingsDialog);
export const ScoresDialog = lazy(async () => (await import('./ScoresDialog')).ScoresDialog);
export const PlayersDialog = lazy(async () => (await import('../players/PlayersDialog')).PlayersDialog);
export const Coach = lazy(async () => (await import('./Coach')).Coach);
