import { sway } from '../geometry';
import type { Animations } from '../picture';

export const balloons: Animations = {
  menu: {
    ms: 2800,
    tracks: {
      craft: { y: { 0: 5, 1300: -1, 2800: 1 }, turn: { 900: 2, 1900: -2, 2800: 0 } },
      leftArm: { turn: { 600: 0, ...sway(900, 230, 7, 42, 8), 2800: 25 } },
    },
  },
  hit: {
    ms: 800,
    tracks: {
      craft: { y: { 260: -2.5, 800: 0 } },
      leftArm: { turn: { 170: 35, 650: 0 } },
      rightArm: { turn: { 170: -35, 650: 0 } },
    },
  },
  miss: {
    ms: 2200,
    tracks: {
      craft: { y: { 0: 0, 170: -1.5, 500: 2, 1000: 0 }, turn: { 300: 6, 750: -4.5, 1200: 3, 1650: -1.4, 2200: 0 } },
      cap: { y: { 200: -3, 480: 0 } },
    },
  },
  won: {
    ms: 4000,
    tracks: {
      craft: {
        x: { 400: 0, 1200: -18, 2200: 20, 3100: -8, 4000: 0 },
        y: { 400: 0, ...sway(800, 450, 7, -8, 3), 4000: -3 },
        turn: { 400: 0, 900: -10, 1800: 12, 2700: -9, 3500: 4, 4000: 0 },
      },
      head: { turn: { 400: 0, ...sway(760, 340, 8, -8, 8), 3700: 0 } },
      leftArm: { turn: { 300: 0, ...sway(600, 250, 12, 50, 5), 3800: 35 } },
      rightArm: { turn: { 300: 0, ...sway(600, 250, 12, -5, -50), 3800: -35 } },
    },
    bursts: [
      { ms: 400, at: [50, 20], kind: 'spark' },
      { ms: 800, at: [50, 34], kind: 'confetti' },
      { ms: 1500, at: [15, 65], kind: 'confetti' },
      { ms: 2200, at: [85, 65], kind: 'confetti' },
    ],
  },
  lost: {
    ms: 1800,
    tracks: {
      craft: { y: { 170: -2, 520: 3.5, 720: -1, 920: 2.5 }, turn: { 400: 0, 920: 3 } },
      head: { turn: { 600: 0, 1000: -10 } },
      cap: { y: { 300: -5, 700: 0 }, turn: { 600: 0, 1100: -10 } },
      leftArm: { turn: { 300: 50, 1000: -45 } },
      rightArm: { turn: { 300: -50, 1000: 45 } },
    },
    bursts: [
      { ms: 500, at: [34, 90], kind: 'straw' },
      { ms: 520, at: [66, 90], kind: 'straw' },
    ],
  },
};
