// The browser's own, whatever the page puts in their place later.

export const now = performance.now.bind(performance);
export const later = setTimeout.bind(window);
export const cancel = clearTimeout.bind(window);

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => later(resolve, milliseconds));
}
