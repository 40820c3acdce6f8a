import { prefersReducedMotion } from "svelte/motion";

export const SPEEDS = { slow: 0.5, normal: 1, fast: 2.5, off: 0 };
export type Speed = keyof typeof SPEEDS;

const KEY = "highorbit.animation";
let chosen = $state(localStorage.getItem(KEY) ?? "");

export const settings = {
  get speed(): Speed {
    if (Object.hasOwn(SPEEDS, chosen)) return chosen as Speed;
    return prefersReducedMotion.current ? "off" : "normal";
  },
  set speed(speed: Speed) {
    chosen = speed;
    localStorage.setItem(KEY, speed);
  },
};
