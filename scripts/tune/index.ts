// Prints the tables in docs/contributing/tuning.md: one for each mode that has a `tuning.ts`.
import { fromEachMode } from '../driver/samples';

for (const { report } of await fromEachMode<{ report(runs: number): void }>('tuning.ts'))
  report(Number(process.argv[2] ?? 1000));
