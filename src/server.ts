export { verifyReplay } from './server/verifyReplay.js';
export type { Verdict, VerifyOptions } from './server/verifyReplay.js';
