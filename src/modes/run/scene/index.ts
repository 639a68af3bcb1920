import type { SceneParts } from '../../../scenes/parts';
import { CrowLayer } from './crow-layer';
import { InterludeScene } from './InterludeScene';

export const scene: SceneParts = { Screen: InterludeScene, Layer: CrowLayer };
