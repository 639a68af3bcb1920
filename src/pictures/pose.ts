import type { Animation, Channel, Pose, Track } from './picture';

export function poseAt({ tracks }: Animation, ms: number): Pose {
  return Object.fromEntries(
    Object.entries(tracks).map(([joint, channels]) => [
      joint,
      Object.fromEntries(Object.entries(channels).map(([channel, track]) => [channel, valueAt(track, ms)])),
    ]),
  );
}

function valueAt(track: Track, ms: number): number {
  let [time, value] = [0, 0];
  // Integer keys always come in rising order.
  for (const [key, next] of Object.entries(track)) {
    if (ms < Number(key))
      return value + ((next - value) * (1 - Math.cos((Math.PI * (ms - time)) / (Number(key) - time)))) / 2;
    [time, value] = [Number(key), next];
  }
  return value;
}

/** One channel of one joint, summed over poses that each have a weight. */
export function blend(poses: [Pose, number][], joint: string, channel: Channel): number {
  return poses.reduce((sum, [pose, weight]) => sum + (pose[joint]?.[channel] ?? 0) * weight, 0);
}
