import { test } from '@playwright/test';
import { kills, reloads } from '../../scripts/stress/interruptions';
import { monkey } from '../../scripts/stress/monkey';
import { plainHttp } from '../../scripts/stress/plain-http';
import { tabs } from '../../scripts/stress/tabs';
import { updates } from '../../scripts/stress/updates';

const SEED = 2026;

// A load opens many tabs or browsers in turn, which takes minutes on a busy machine.
test.describe.configure({ timeout: 240_000 });

// The loads of `npm run stress`, at a small size. Each throws when what it checks does not hold.
for (const [name, load, size] of [
  ['reloads in mid-round lose no guess that was shown', reloads, 8],
  ['killed browsers lose no saved guess', kills, 2],
  ['four tabs store what one would, and lose no guess', tabs, 2],
  ['updates wait for the menu, and a cut download does no harm', updates, 2],
  ['random taps, keys, rotations and Backs meet no error or dead end', monkey, 300],
  ['every mode plays over plain http', plainHttp, 1],
]) {
  test(name, ({ browser }) => load(browser, SEED, size));
}
