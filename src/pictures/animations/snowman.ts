import { sway } from '../geometry';
import type { Animations } from '../picture';

export const snowman: Animations = {
  menu: {
    ms: 2600,
    tracks: {
      leftArm: { turn: { 600: 0, ...sway(900, 230, 7, 32, 0), 2600: 18 } },
      head: { turn: { 600: 0, 1000: -6, 2600: -3 } },
    },
  },
  hit: {
    ms: 650,
    tracks: {
      figure: { tall: { 130: 0.04, 380: 0 } },
      hat: { y: { 170: -4, 430: 0 } },
      leftArm: { turn: { 170: 25, 650: 0 } },
      rightArm: { turn: { 170: -25, 650: 0 } },
    },
  },
  miss: {
    ms: 1500,
    tracks: {
      figure: { turn: { ...sway(200, 260, 4, 2.5, -2), 1500: 0 } },
      head: { turn: { ...sway(280, 260, 4, 5, -4), 1500: 0 } },
    },
  },
  won: {
    ms: 3900,
    tracks: {
      figure: {
        y: { 500: 0, ...sway(760, 170, 16, -7, 0) },
        x: { 600: 0, 1280: -14, 1960: 14, 2640: -8, 3310: 0 },
        turn: { 500: 0, ...sway(760, 340, 8, -7, 7), 3600: 0 },
        tall: { 400: 0, 560: -0.1, ...sway(760, 170, 16, 0.04, -0.06), 3600: 0 },
      },
      upper: { turn: { 500: 0, ...sway(820, 340, 8, -7, 7), 3700: 0 } },
      hat: { y: { 2500: 0, 2900: -14, 3350: 0 }, turn: { 2500: 0, 3350: 360 } },
      leftArm: { turn: { 400: 0, ...sway(760, 340, 8, 45, -20), 3700: 30 } },
      rightArm: { turn: { 400: 0, ...sway(760, 340, 8, 20, -45), 3700: -30 } },
    },
    bursts: [
      { ms: 450, at: [50, 20], kind: 'snow' },
      { ms: 900, at: [50, 22], kind: 'confetti' },
      { ms: 1600, at: [15, 55], kind: 'snow' },
      { ms: 2200, at: [85, 55], kind: 'snow' },
    ],
  },
  lost: {
    ms: 2300,
    tracks: {
      hat: { turn: { 800: 0, ...sway(1050, 280, 4, -14, 6), 2300: -8 } },
      puddle: { wide: { 700: 0, 1000: 0.15, 1500: 0 } },
    },
    bursts: [{ ms: 700, at: [50, 92], kind: 'drip' }],
  },
};
