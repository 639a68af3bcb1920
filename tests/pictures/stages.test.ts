import { describe, expect, test } from 'vitest';
import { PICTURES } from '../../src/pictures';
import { ANIMATIONS } from '../../src/pictures/animations';
import type { Picture } from '../../src/pictures/picture';
import { appliedAfter, sharesAt, stagesOf } from '../../src/pictures/stages';

/** How much of each stroke is applied, before any miss and after each. */
function progressByMiss(picture: Picture, lives: number): number[][] {
  const stages = stagesOf(picture, lives);
  return Array.from({ length: lives + 1 }, (_, spent) => sharesAt(stages, appliedAfter(stages, spent)));
}

describe.each(Object.entries<Picture>(PICTURES))('the %s', (name, picture) => {
  const { strokes, joints, lastLife } = picture;

  test.each(Array.from({ length: 26 }, (_, index) => index + 1))(
    'with %i lives, every miss changes it and only the last completes it',
    (lives) => {
      const all = progressByMiss(picture, lives);
      for (let miss = 1; miss <= lives; miss++) {
        const gains = strokes.map((_, at) => (all[miss]?.[at] ?? 0) - (all[miss - 1]?.[at] ?? 0));
        expect(Math.max(...gains)).toBeGreaterThan(0);
        expect(Math.min(...gains)).toBeGreaterThanOrEqual(0);
      }
      expect(all.findIndex((stage) => stage.every((progress) => progress === 1))).toBe(lives);
      expect(strokes.filter(({ scenery }, at) => !scenery && all[0]?.[at] !== 0)).toEqual([]);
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
  const all = progressByMiss(PICTURES.gallows, 6);
  const arrivals = all.map((stage, miss) =>
    PICTURES.gallows.strokes.filter((_, at) => stage[at] === 1 && !all[miss - 1]?.[at]).map(({ name }) => name),
  );
  expect(arrivals).toEqual([
    ['base', 'post', 'beam', 'brace', 'rope'],
    ['head'],
    ['body'],
    ['leftArm'],
    ['rightArm'],
    ['leftLeg'],
    ['rightLeg'],
  ]);
});

test('a piece under way is drawn in part', () => {
  expect(sharesAt(stagesOf(PICTURES.gallows, 6), 5.25).slice(4, 7)).toEqual([1, 0.25, 0]);
});
