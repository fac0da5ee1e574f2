import { shellLabels as eagerLabels } from '../../src/runtime/labels.js';
import { lateLabels } from '../../src/runtime/lateLabels.js';
import { sharedLabels } from '../../src/runtime/leaderboard/labels.js';

/** Every label that all games have, with its default, wherever that is loaded from. */
export const shellLabels = { ...eagerLabels, ...lateLabels, ...sharedLabels };
