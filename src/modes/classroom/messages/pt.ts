import type { ClassroomMessages } from './en';

export const pt: ClassroomMessages = {
  listFromMissed: 'Criar uma lista com estas palavras',

  classroom: 'Na aula',
  lessonWaiting: 'Voltar à aula',
  teamName: (n) => `Nome da equipe ${n}`,
  teams: 'Grupos',
  team: (n: number): string => `Grupo ${n}`,
  turnOf: (name: string): string => `Agora joga ${name}.`,
  classHint: 'Joga um grupo de cada vez. Cada letra revelada vale um ponto, e completar a palavra vale mais três.',
  homeworkIsIn: 'Para dever de casa, abra Listas.',
  newLessonQuestion: 'Começar uma aula nova?',
  newLessonWarning: 'A aula em espera termina e os pontos dela são apagados.',
  fullScreen: 'Maximizar',
  mostPoints: (teams) => `Mais pontos: ${teams}`,
  endLesson: 'Terminar aula',
  noneMissed: 'A turma não errou nenhuma palavra.',
  missedWords: 'Palavras a praticar',
};
