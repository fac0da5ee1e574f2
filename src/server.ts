export { verifyReplay } from './server/verifyReplay.js';
export type { Verdict } from './server/verdict.js';
export type { VerifyOptions } from './server/verifyReplay.js';
