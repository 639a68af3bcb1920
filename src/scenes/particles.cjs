// The first scene is drawn without these, and a burst that comes before they have loaded is left out.
require('phaser-source/gameobjects/particles/ParticleEmitterFactory');
