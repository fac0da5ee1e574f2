// The buttons of a standard gamepad.
export const a = 0;
export const b = 1;
export const x = 2;
export const y = 3;
export const lb = 4;
export const rb = 5;
export const lt = 6;
export const rt = 7;
export const start = 9;
