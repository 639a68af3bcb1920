import { en } from '../content/messages/en';
import type { Note, Problem, Reason } from './reading';

/** The command's wording for each code. The types hold that no code lacks a message. */
export const REASONS: Record<Reason, string> = en.reasons;
export const NOTES: Record<Note, string> = en.notes;
export const PROBLEMS: Record<Problem, string> = en.problems;
