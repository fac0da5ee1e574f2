import type { Session } from '../session/session.js';
import type { Device, Menus } from './controls.js';
import type { Input } from './input.js';

/** What a device is connected to. */
export type Rig = [
  root: HTMLElement,
  menus: Menus,
  session: Session,
  input: Input,
  switchTo: (device: Device) => void,
];
