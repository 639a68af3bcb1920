import { lazy } from '../kit/async';

// None of these is needed for a first round.
export const WordsDialog = lazy(async () => (await import('./WordsDialog')).WordsDialog);
export const RulesDialog = lazy(async () => (await import('./RulesDialog')).RulesDialog);
export const SettingsDialog = lazy(async () => (await import('./SettingsDialog')).SettingsDialog);
export const ScoresDialog = lazy(async () => (await import('./ScoresDialog')).ScoresDialog);
export const InitialsDialog = lazy(async () => (await import('./InitialsDialog')).InitialsDialog);
export const ArcadeDialog = lazy(async () => (await import('../ModeDialogs')).ArcadeDialog);
export const EvilDialog = lazy(async () => (await import('../ModeDialogs')).EvilDialog);
export const MatchDialog = lazy(async () => (await import('../MatchDialog')).MatchDialog);
export const LessonDialog = lazy(async () => (await import('../Classroom')).LessonDialog);
export const ListsDialog = lazy(async () => (await import('../lists/ListsDialog')).ListsDialog);
export const Coach = lazy(async () => (await import('./Coach')).Coach);
