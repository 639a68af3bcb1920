import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { PALETTE } from '../src/pictures/palette';
import { launchOptions } from './driver/browser';

const tile = (place: string, face: string, side: string, mark: string, ink: string): string =>
  `<g transform="${place}"><rect x="-16" y="-17" width="32" height="40" rx="7" fill="${side}"/>` +
  `<rect x="-16" y="-20" width="32" height="39" rx="7" fill="${face}"/>` +
  `<path d="${mark}" fill="none" stroke="${ink}" stroke-width="4.6" stroke-linecap="round"/></g>`;

/** Two tiles before the setting sun. A maskable icon fills its square and keeps them in the safe middle. */
function icon(maskable: boolean): string {
  const bands = [
    ['#3b2d86', 0],
    ['#6b3c90', 22],
    ['#b4549c', 42],
    ['#f1867f', 60],
  ] as const;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><title>Hangman</title>` +
    `<clipPath id="c"><rect width="100" height="100" rx="${maskable ? 0 : 22}"/></clipPath><g clip-path="url(#c)">` +
    bands.map(([colour, top]) => `<rect y="${top}" width="100" height="40" fill="${colour}"/>`).join('') +
    `<circle cx="50" cy="50" r="${maskable ? 30 : 36}" fill="${PALETTE.gold}"/>` +
    `<path d="M0 76q30-14 60-6t40 0v30H0z" fill="${PALETTE.night}"/>` +
    `<g transform="translate(50 54) scale(${maskable ? 0.86 : 1.1})">` +
    tile('translate(17 1) rotate(7)', PALETTE.violet, PALETTE.feather, 'M-7 10H7', PALETTE.cream) +
    tile(
      'translate(-16 -1) rotate(-7)',
      PALETTE.cream,
      PALETTE.amber,
      'M-6.5-9.5v19m13-19v19m-13-9.5h13',
      PALETTE.ink,
    ) +
    '</g></g></svg>\n'
  );
}

writeFileSync('assets/icons/icon.svg', icon(false));
const browser = await chromium.launch(launchOptions());
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  for (const purpose of ['any', 'maskable']) {
    await page.setContent(`<body style="margin:0">${icon(purpose === 'maskable')}`);
    await page.screenshot({ path: `assets/icons/${purpose}-${size}.png`, omitBackground: true });
  }
}
await browser.close();
