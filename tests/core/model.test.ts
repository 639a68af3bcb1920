import { test } from 'vitest';
import { checkAgainstModel } from '../../scripts/stress/model';

test('the game agrees with a separate model over 3,000 rounds of random rules and moves', () => {
  checkAgainstModel(1, 3000);
});
