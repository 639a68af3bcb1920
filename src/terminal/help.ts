import { hasClues, LANGUAGE_CODES } from '../content/languages';
import { CLASSIC, LIMITS, RULE_SETS } from '../core/rules';
import { PICTURE_NAMES } from '../pictures/parts';
import { addressOf, DEFAULT_HOST, DEFAULT_PORT } from './address';

const range = (name: keyof typeof LIMITS): string => `${LIMITS[name].min} to ${LIMITS[name].max}`;

export const HELP = `Usage: hangman [command] [flags]

hangman               Serves the game to a browser
  --port N            Default ${DEFAULT_PORT}; 0 takes any free port
  --host H            Default ${DEFAULT_HOST}, this computer alone

hangman play          Plays in the terminal
  --rules NAME        ${Object.keys(RULE_SETS).join(', ')}; default classic
  --words FILE        Plays your own list
  --word WORD         Plays one word
  --language L        ${LANGUAGE_CODES.filter(hasClues).join(', ')} and more; any for own words
  --seed N            The same seed gives the same words
  --lives N           ${range('lives')}
  --repeats-cost      A letter tried before costs a life
  --turns N           ${range('turns')} guesses in all, right or wrong
  --reveal N          The first ${range('reveal')} letters start open
  --one-shot          One guess at the whole word

hangman check FILE    Shows how a word list reads
  --language L        Worked out from the list if left out
  --no-notes          Brackets, endings and other forms stay in the word
  --guess-articles    A leading article is guessed too
  --json              Prints JSON

hangman link FILE     Prints the link that plays a list
  --language L        Worked out from the list if left out
  --no-notes, --guess-articles    As for check
  --spell             The words are heard and spelt, not guessed
  --speak             The spoken word is offered as a clue
  --lives N           ${range('lives')}; default ${CLASSIC.lives}
  --picture NAME      ${PICTURE_NAMES.join(', ')}; default gallows
  --base URL          Where the game is hosted; default ${addressOf()}

hangman build FILE... Makes an edition of your own
  --format F          html (one file), scorm (a learning platform's package) or site
  --out PATH          Where to write it; a site is a folder, or a zip if this ends in .zip
  --title TEXT        Default: the first list's name, or for a site Hangman
  --only              A site has your lists in place of the game's words
  And those of link. A site takes no --spell, --speak, --lives or --picture, and needs no FILE

hangman solve FILE    Has the solver play every word of a list
  --lives N           ${range('lives')}; default ${CLASSIC.lives}
  --json              Prints JSON

hangman --help, hangman --version`;
