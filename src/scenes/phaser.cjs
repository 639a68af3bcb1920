// The part of Phaser that the scenes use. The build resolves `phaser` to this file. The types still describe all
// of Phaser, so anything missing here fails only at run time, where the browser tests catch it.
require('phaser-source/events/EventEmitter');
require('phaser-source/cameras/2d/CameraManager');
require('phaser-source/scene/ScenePlugin');
require('phaser-source/time/Clock');
require('phaser-source/tweens/TweenManager');
require('phaser-source/gameobjects/DisplayList');
require('phaser-source/gameobjects/UpdateList');
require('phaser-source/gameobjects/GameObjectCreator');
require('phaser-source/gameobjects/GameObjectFactory');

module.exports = {
  CANVAS: require('phaser-source/const').CANVAS,
  Game: require('phaser-source/core/Game'),
  Scene: require('phaser-source/scene/Scene'),
  GameObjects: { GameObject: require('phaser-source/gameobjects/GameObject') },
};
