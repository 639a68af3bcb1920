import type { english } from './card';

export const en = {
  listFromMissed: 'Make a list of these words',
  lessonWaiting: 'Back to the lesson',
  teamName: (n: number): string => `Name of team ${n}`,
  teams: 'Teams',
  team: (n: number): string => `Team ${n}`,
  turnOf: (name: string): string => `${name} to guess.`,
  classHint: 'Teams guess in turn. Each letter opened is a point, and finishing the word is three more.',
  homeworkIsIn: 'For homework, open My lists.',
  newLessonQuestion: 'Start a new lesson?',
  newLessonWarning: 'The waiting lesson ends, and its scores are erased.',
  fullScreen: 'Full screen',
  mostPoints: (teams: string): string => `Most points: ${teams}`,
  endLesson: 'End lesson',
  noneMissed: 'The class has missed no word.',
  missedWords: 'Words to practise',
};

export type ClassroomMessages = typeof en & typeof english;
