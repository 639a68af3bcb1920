import { plural } from '../../../content/messages/el';
import type { RoadMessages } from './en';

export const el: RoadMessages = {
  lands: {
    farm: 'Η φάρμα',
    forest: 'Το δάσος',
    coast: 'Η ακτή',
    mountains: 'Τα βουνά',
    desert: 'Η έρημος',
    town: 'Η πόλη',
  },
  twists: {
    golden: 'Σωστό το χρυσό πλήκτρο; Παίρνεις πίσω μία ζωή.',
    covered: 'Κάθε σωστό γράμμα ξεσκεπάζει λίγο την εικόνα.',
    carry: 'Όσα γράμματα βρεις περνούν στην επόμενη λέξη.',
    pair: 'Δύο λέξεις μοιράζονται ένα πληκτρολόγιο.',
    vowels: 'Δοκίμασε μόνο δύο φωνήεντα. Τα άλλα στο τέλος.',
    perch: 'Το κοράκι κλειδώνει μία σειρά σε κάθε κίνηση.',
    backwards: 'Η λέξη είναι γραμμένη ανάποδα.',
    duel: 'Μονομαχία! Το κοράκι αλλάζει λέξη στα κρυφά.',
  },
  goldenKey: 'το χρυσό πλήκτρο',
  vowel: 'φωνήεν',
  costsLife: 'Κοστίζει μία ζωή.',
  crowLeft: (n) => plural(n, { one: 'Το στρίμωξες: μένει # λέξη', other: 'Το κοράκι έχει ακόμα # λέξεις' }),
  duelWon: 'Νίκησες το κοράκι!',
  yourSpelling: 'Πώς την έγραψες',
  slipKinds: { missing: 'λείπει:', extra: 'περισσεύει', changed: 'θα έπρεπε να είναι' },
};
