import { createContext, type ReactNode } from 'react';

/** The Arcade's button back to its picker, which a game shows among its own. */
export const WayOut = /* @__PURE__ */ createContext<ReactNode>(null);
