import type { SceneParts } from '../../../scenes/parts';
import { MapScene } from './MapScene';
import { SignLayer } from './sign-layer';

export const scene: SceneParts = { Screen: MapScene, Layer: SignLayer };
