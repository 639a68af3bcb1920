import { writeFileSync } from 'node:fs';
import { makeMusic } from './music';
import { makeSprite } from './sprite';
import { TUNES } from './tunes';

const { mp3, places } = await makeSprite();
writeFileSync('assets/sounds/sprite.mp3', mp3);
writeFileSync('assets/sounds/sprite.json', `${JSON.stringify(places)}\n`);
console.log(`${Object.keys(places).length} effects, ${mp3.length} bytes`);

const loops: Record<string, [number, number]> = {};
for (const [name, tune] of Object.entries(TUNES)) {
  const music = await makeMusic(tune);
  writeFileSync(`assets/music/${name}.mp3`, music.mp3);
  loops[name] = music.place;
  console.log(`${name}: ${music.place[1]} ms, ${music.mp3.length} bytes`);
}
writeFileSync('assets/music/loops.json', `${JSON.stringify(loops)}\n`);
