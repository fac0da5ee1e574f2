import * as React from 'react';

/**
 * React's development build makes a stack trace for every element, until it has made too many. They
 * only add detail to a warning, and take a third of the time of a test that renders much.
 */
export function skipOwnerStacks() {
  Object.defineProperty(
    React.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE,
    'recentlyCreatedOwnerStacks',
    { get: () => Infinity, set() {}, configurable: true },
  );
}
