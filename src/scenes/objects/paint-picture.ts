import { partOf } from '../../pictures/geometry';
import { PALETTE } from '../../pictures/palette';
import type { Channel, Mood, Picture, Point, Pose, Shape, Stroke } from '../../pictures/picture';
import { blend } from '../../pictures/pose';
import { clamp, disc, pathOf, stamp } from './brush';

export interface Moment {
  /** How much of each stroke is applied. */
  shares: number[];
  /** Whether the pen is at work. */
  moving: boolean;
  mood: Mood;
  poses: [Pose, number][];
}

const OUTLINE = 1.9;
const PENCIL = [
  [new Path2D('M0 0l6-2.5h15v5H6z'), PALETTE.ink],
  [new Path2D('M2.2 0l4-1.7v3.4z'), PALETTE.burlap],
  [new Path2D('M6.2-1.7h11v3.4h-11z'), PALETTE.gold],
  [new Path2D('M17.7-1.7h2.6v3.4h-2.6z'), PALETTE.coral],
] as const;

/** Paints one moment of a picture, in the picture's own units. */
export function paintPicture(pen: CanvasRenderingContext2D, picture: Picture, moment: Moment): void {
  const poses = [
    ...moment.poses,
    ...picture.strokes.flatMap(({ exit }, index): [Pose, number][] =>
      exit ? [[exit, moment.shares[index] ?? 0]] : [],
    ),
  ];
  const at = (joint: string | undefined, paint: () => void): void => {
    pen.save();
    if (joint) pose(pen, picture, joint, poses);
    if (pen.globalAlpha > 0) paint();
    pen.restore();
  };
  const details = (stroke: Pick<Stroke, 'details' | 'joint'>, behind: boolean, arrived: number): void => {
    for (const shape of arrived > 0 ? (stroke.details ?? []) : []) {
      if (Boolean(shape.behind) !== behind || shape.moods?.includes(moment.mood) === false) continue;
      at(shape.joint ?? stroke.joint, () => paintShape(pen, shape, arrived));
    }
  };
  const strokes = picture.strokes
    .map((stroke, index) => ({ stroke, share: moment.shares[index] ?? 0 }))
    // A stroke that is being taken away stays whole, and shrinks by its `exit` pose.
    .map(({ stroke, share }) => ({ stroke, share: picture.takenAway ? Number(share < 0.999) : share }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => a.stroke.layer - b.stroke.layer);

  details({ details: picture.props }, true, 1);
  for (const { stroke, share } of strokes) {
    const [centre, isLine] = stroke.points;
    if (centre && !isLine) {
      pen.save();
      // It overshoots, so that a small part catches the eye.
      const size = share + Math.sin(share * Math.PI);
      pen.transform(size, 0, 0, size, centre[0] * (1 - size), centre[1] * (1 - size));
      details(stroke, false, 1);
      pen.restore();
      continue;
    }
    const arrived = clamp((share - 0.9) * 10);
    details(stroke, true, arrived);
    at(stroke.joint, () => paintLine(pen, stroke, partOf(stroke.points, share), arrived));
    details(stroke, false, arrived);
  }
  details({ details: picture.props }, false, 1);
  const current = moment.moving ? strokes.find(({ share }) => share < 1) : undefined;
  const tip = current && partOf(current.stroke.points, current.share).at(-1);
  if (tip) at(current.stroke.joint, () => paintPencil(pen, tip));
}

function pose(pen: CanvasRenderingContext2D, picture: Picture, name: string, poses: Moment['poses']): void {
  const joint = picture.joints[name];
  if (!joint) return;
  if (joint.parent) pose(pen, picture, joint.parent, poses);
  const value = (channel: Channel): number => blend(poses, name, channel);
  const [x, y] = joint.at;
  pen.translate(x + value('x'), y + value('y'));
  pen.rotate((value('turn') * Math.PI) / 180);
  pen.scale(1 + value('wide'), 1 + value('tall'));
  pen.translate(-x, -y);
  pen.globalAlpha *= clamp((joint.hidden ? 0 : 1) - value('fade'));
}

function paintLine(pen: CanvasRenderingContext2D, stroke: Stroke, points: Point[], arrived: number): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.strokeStyle = PALETTE.ink;
  pen.lineWidth = stroke.width + OUTLINE;
  pen.stroke();
  pen.strokeStyle = PALETTE[stroke.colour];
  pen.lineWidth = stroke.width;
  pen.stroke();
  if (!stroke.filled) return;
  pen.globalAlpha *= arrived;
  pen.fillStyle = PALETTE[stroke.colour];
  pen.fill();
}

export function paintShape(pen: CanvasRenderingContext2D, shape: Shape, arrived = 1): void {
  const path = pathOf(shape.path);
  pen.globalAlpha *= arrived * (shape.alpha ?? 1);
  if (shape.placement) pen.transform(shape.placement.scale, 0, 0, shape.placement.scale, ...shape.placement.at);
  if (shape.fill) {
    pen.fillStyle = PALETTE[shape.fill];
    pen.fill(path);
  }
  if (shape.line) {
    pen.strokeStyle = PALETTE[shape.line];
    pen.lineWidth = shape.width ?? 1;
    pen.stroke(path);
  }
}

function paintPencil(pen: CanvasRenderingContext2D, [x, y]: Point): void {
  disc(pen, x, y, 3.2, `${PALETTE.cream}66`);
  for (const [path, colour] of PENCIL) stamp(pen, path, x, y, 1, colour, -0.9 + Math.sin(x + y) * 0.06);
}
