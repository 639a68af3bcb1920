import { writeFileSync } from 'node:fs';
import { makeSprite } from './sprite';

const { mp3, places } = await makeSprite();
writeFileSync('assets/sounds/sprite.mp3', mp3);
writeFileSync('assets/sounds/sprite.json', `${JSON.stringify(places)}\n`);
console.log(`${Object.keys(places).length} effects, ${mp3.length} bytes`);
