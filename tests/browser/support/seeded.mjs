/** Random choices that are the same in every run. */
export function seeded(seed) {
  let state = 1 + ((seed * 2654435761) % 2147483646);
  const between = (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + ((high - low) * state) / 2147483647;
  };
  const whole = (count) => Math.floor(between(0, count));
  return {
    between,
    whole,
    oneOf: (...options) => options[whole(options.length)],
    maybe: (chance, make) => (between(0, 1) < chance ? make() : undefined),
    several: (count, make) => Array.from({ length: count }, (_, i) => make(i)),
  };
}
