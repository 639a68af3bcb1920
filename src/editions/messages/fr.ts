import type { EditionMessages } from './en';

export const fr: EditionMessages = {
  noScripts:
    'Ce devoir ne marche pas dans un aperçu. Enregistre le fichier et ouvre-le dans un navigateur, sur ordinateur ou sur Android. Sur iPhone ou iPad, demande un lien à ton prof.',
  tooLongForPlatform: (most) => `Une plateforme peut reprendre une liste de ${most} mots au plus. Découpe-la.`,
  otherWays: 'Autres façons de le donner',
  asFile: 'L’envoyer en fichier',
  asFileHint: 'Le jeu entier, pour un e-mail ou une clé USB. Pas besoin d’internet.',
  forPlatform: 'Le noter dans Moodle ou Canvas',
  forPlatformHint: 'Dépose-le comme paquet SCORM, et les notes iront dans le carnet.',
  embed: 'Code pour le mettre dans une page web',
  reported: 'Ta note est dans le carnet.',
};
