// The part of Phaser that the game is built with: the build resolves `phaser` to this file. To use another part, require
// it here. The build fails, and names the part, if a scene uses one that is missing.

// Particles are in `particles.cjs`, which loads after the first scene.

// Scene plugins and `this.add` factories register themselves.
require('phaser-source/events/EventEmitter');
require('phaser-source/cameras/2d/CameraManager');
require('phaser-source/scene/ScenePlugin');
require('phaser-source/time/Clock');
require('phaser-source/tweens/TweenManager');
require('phaser-source/gameobjects/DisplayList');
require('phaser-source/gameobjects/UpdateList');
require('phaser-source/gameobjects/GameObjectCreator');
require('phaser-source/gameobjects/GameObjectFactory');
require('phaser-source/gameobjects/container/ContainerFactory');
require('phaser-source/gameobjects/image/ImageFactory');
require('phaser-source/gameobjects/text/TextFactory');

module.exports = {
  CANVAS: require('phaser-source/const').CANVAS,
  Display: {
    Color: {
      HexStringToColor: require('phaser-source/display/color/HexStringToColor'),
      Interpolate: require('phaser-source/display/color/Interpolate'),
      RGBToString: require('phaser-source/display/color/RGBToString'),
    },
  },
  Game: require('phaser-source/core/Game'),
  GameObjects: {
    Container: require('phaser-source/gameobjects/container/Container'),
    GameObject: require('phaser-source/gameobjects/GameObject'),
    Image: require('phaser-source/gameobjects/image/Image'),
    Text: require('phaser-source/gameobjects/text/Text'),
  },
  Math: {
    Clamp: require('phaser-source/math/Clamp'),
    Interpolation: { CatmullRom: require('phaser-source/math/interpolation/CatmullRomInterpolation') },
    SmoothStep: require('phaser-source/math/SmoothStep'),
  },
  Scene: require('phaser-source/scene/Scene'),
};
