import type { SceneParts } from '../../../scenes/parts';
import { TimeBar } from './time-bar';

export const scene: SceneParts = { Layer: TimeBar };
