import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/core/rules';
import { PICTURES } from '../../src/pictures';
import { ANIMATIONS } from '../../src/pictures/animations';
import { OUTLINES } from '../../src/pictures/parts';
import type { Picture } from '../../src/pictures/picture';
import { appliedAfter, sharesAt, stagesOf } from '../../src/pictures/stages';

/** How much of each part is applied, before any miss and after each. */
function progressByMiss(name, lives, stands?): number[][] {
  const stages = stagesOf(OUTLINES[name], lives, stands);
  return Array.from({ length: lives + 1 }, (_, spent) => sharesAt(stages, appliedAfter(stages, spent)));
}

/** The part that each miss is named for. */
const partsByMiss = (lives, stands?) =>
  progressByMiss('gallows', lives, stands).map(
    (stage, miss, all) => OUTLINES.gallows.parts.find((_, at) => stage[at] === 1 && !all[miss - 1]?.[at])?.[0],
  );

describe.each(Object.entries<Picture>(PICTURES))('the %s', (name, picture) => {
  const { strokes, joints, lastLife } = picture;

  test('has a stroke for each part of its outline', () => {
    const { parts, scenery, sound } = OUTLINES[name];
    expect(strokes.map((stroke) => stroke.name)).toEqual(parts.map(([part]) => part));
    expect(strokes.filter(({ role }) => role === 'scenery')).toEqual(strokes.slice(0, scenery));
    expect(Boolean(picture.takenAway)).toBe(sound !== 'drawing');
  });

  test.each(Array.from({ length: LIMITS.turns.max }, (_, index) => index + 1))(
    'with %i lives, every miss changes it by whole parts and only the last completes it',
    (lives) => {
      for (const stands of [false, true]) {
        const all = progressByMiss(name, lives, stands);
        expect(new Set(all.flat())).toEqual(new Set([0, 1]));
        for (let miss = 1; miss <= lives; miss++) {
          const gains = strokes.map((_, at) => all[miss][at] - all[miss - 1][at]);
          expect([Math.min(...gains) >= 0, Math.max(...gains)]).toEqual([true, 1]);
        }
        expect(all.findIndex((stage) => stage.every((progress) => progress === 1))).toBe(lives);
        expect(strokes.filter(({ role }, at) => !role && all[0][at] !== 0)).toEqual([]);
      }
    },
  );

  test('has every joint that a stroke, shape, animation, pose or other joint names', () => {
    const named = [
      ...strokes.flatMap(({ joint, details = [] }) => [joint, ...details.map((shape) => shape.joint)]),
      ...Object.values(ANIMATIONS[name]).flatMap(({ tracks }) => Object.keys(tracks)),
      ...Object.keys(lastLife),
      ...Object.values(joints).map(({ parent }) => parent),
    ];
    expect(named.filter((name) => name !== undefined && !Object.hasOwn(joints, name))).toEqual([]);
  });
});

test('six lives give an empty gallows, then head, body, left arm, right arm, left leg, right leg', () => {
  expect(partsByMiss(6).slice(1).join(' ')).toBe('head body leftArm rightArm leftLeg rightLeg');
});

test('twelve lives draw the gallows first, or where that stands, hair, hands and boots', () => {
  expect(partsByMiss(12).slice(1, 8).join(' ')).toBe('base post beam brace rope head body');
  expect(partsByMiss(12, true).slice(1).join(' ')).toBe(
    'head hair body neckerchief leftArm hand rightArm hand leftLeg boot rightLeg boot',
  );
});

test('there is a balloon for each life', () => {
  expect([6, 10, 26].map((lives) => progressByMiss('balloons', lives)[0].filter((gone) => !gone).length)).toEqual([
    6, 10, 26,
  ]);
});

test('a piece under way is drawn in part, and its lesser parts come at its end', () => {
  expect(sharesAt(stagesOf(OUTLINES.gallows, 6), 5.25).slice(4, 7)).toEqual([1, 0.25, 0]);
});
