import type { Session } from '../session/session.js';
import type { Config } from './config.js';

/** The host's latest `share`, which a snapshot would be replaced for at each render. */
export const shareOf = ({ config }: Session): Config['extras']['share'] => config.extras.share;
