import type { SharedTable } from './contract.js';

export const UNLOADED: SharedTable = {
  status: 'loading',
  top: [],
  own: null,
  barred: null,
  isNamed: false,
  allowAssisted: true,
  attemptsLeft: null,
};
