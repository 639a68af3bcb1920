// Prints the tables in docs/contributing/tuning.md: one for each mode that has a `tuning.ts`, or for the folder that is named.
import { fromEachMode } from '../driver/samples';

const [runs = 1000, folder] = process.argv.slice(2);
for (const { report } of await fromEachMode<{ report(runs: number): void }>('tuning.ts', folder)) report(Number(runs));
