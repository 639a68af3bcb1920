import type { EditionMessages } from './en';

export const el: EditionMessages = {
  noScripts:
    'Η εργασία δεν τρέχει σε προεπισκόπηση. Αποθήκευσε το αρχείο και άνοιξέ το σε πρόγραμμα περιήγησης, σε υπολογιστή ή Android. Σε iPhone ή iPad ζήτα σύνδεσμο από τον δάσκαλό σου.',
  tooLongForPlatform: (most) => `Μια πλατφόρμα συνεχίζει λίστα με το πολύ ${most} λέξεις. Χώρισέ τη.`,
  otherWays: 'Άλλοι τρόποι ανάθεσης',
  asFile: 'Αποστολή ως αρχείο',
  asFileHint: 'Όλο το παιχνίδι, για email ή στικάκι. Δεν θέλει ίντερνετ.',
  forPlatform: 'Βαθμολόγηση σε Moodle ή Canvas',
  forPlatformHint: 'Ανέβασέ το εκεί ως πακέτο SCORM και οι βαθμοί πάνε στο βαθμολόγιο.',
  embed: 'Κώδικας για ενσωμάτωση σε σελίδα',
  reported: 'Ο βαθμός σου είναι στο βαθμολόγιο.',
};
