import Phaser from 'phaser';

/** A small drawing about the origin, which becomes a texture at whatever size it is needed. */
export interface Art {
  name: string;
  width: number;
  height: number;
  /** One for each frame of the texture. */
  frames: ((pen: CanvasRenderingContext2D) => void)[];
}

/** A texture is kept for each step of size, so that dragging a window's edge makes few. */
const STEPS_PER_DOUBLING = 3;

const painters: (() => void)[] = [];

/** The texture of a drawing that is sharp at `sharpness` canvas pixels to its unit, and the scale that gives its units. */
export function textureOf({ textures }: Phaser.Scene, art: Art, sharpness: number): { key: string; scale: number } {
  const step = Math.ceil(Math.log2(Math.max(sharpness, 0.01)) * STEPS_PER_DOUBLING);
  const [key, density] = [`${art.name} ${step}`, 2 ** (step / STEPS_PER_DOUBLING)];
  // A clear pixel on each side keeps the frames from bleeding into each other.
  const [width, height] = [Math.ceil(art.width * density) + 2, Math.ceil(art.height * density) + 2];
  const texture = !textures.exists(key) && textures.createCanvas(key, width * art.frames.length, height);
  if (texture) {
    const paint = (): void => {
      const pen = texture.clear().context;
      for (const [index, paintFrame] of art.frames.entries()) {
        pen.setTransform(density, 0, 0, density, (index + 0.5) * width, height / 2);
        paintFrame(pen);
      }
      pen.resetTransform();
    };
    for (const index of art.frames.keys()) texture.add(index, 0, index * width, 0, width, height);
    painters.push(paint);
    paint();
  }
  return { key, scale: 1 / density };
}

/** An image of one frame, `size` units of its parent to each of its own. */
export function imageOf(
  scene: Phaser.Scene,
  art: Art,
  frame: number,
  sharpness: number,
  size = 1,
): Phaser.GameObjects.Image {
  const { key, scale } = textureOf(scene, art, sharpness * size);
  return new Phaser.GameObjects.Image(scene, 0, 0, key, frame).setScale(scale * size);
}

/** A browser may wipe any canvas, as when its GPU resets. */
export function repaintTextures(): void {
  for (const paint of painters) paint();
}
