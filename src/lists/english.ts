import { en } from './messages/en';
import type { ListProblem, Reason, Remark } from './reading';

/** The command's wording for each code. The types hold that no code lacks a message. */
export const REASONS: Record<Reason, string> = en.reasons;
export const REMARKS: Record<Remark, string> = en.remarks;
export const PROBLEMS: Record<ListProblem, string> = en.problems;
