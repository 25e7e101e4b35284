// Numbers as a textbook would print them.

function odd(value: number): string | undefined {
  if (Number.isNaN(value)) return "NaN";
  return Number.isFinite(value) ? undefined : value > 0 ? "∞" : "−∞";
}

/** For columns. A value too small or too large for its decimals gets an exponent. */
export function fixed(value: number, decimals = 3): string {
  const size = Math.abs(value);
  const extreme = size >= 1e6 || (size > 1e-6 && size < 0.5 * 10 ** -decimals && decimals > 2);
  const text = extreme ? value.toExponential(1) : value.toFixed(decimals);
  return odd(value) ?? text.replace(/^-(?=[0.]*$)/, "").replaceAll("-", "−");
}

/** For sentences: three figures at most, and no trailing zeros. */
export function brief(value: number): string {
  const rounded = Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3));
  return odd(value) ?? String(Math.abs(value) < 1e-6 ? 0 : rounded).replaceAll("-", "−");
}

export function briefTuple(values: readonly number[]): string {
  return `(${values.map(brief).join(", ")})`;
}

export function range(low: number, high: number): string {
  return brief(low) === brief(high) ? brief(low) : `${brief(low)} to ${brief(high)}`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

export function primitiveNoun(corners: number): string {
  return ["point", "line"][corners - 1] ?? "triangle";
}

/** As a colour buffer stores it. */
export function unit(value: number): number {
  return Math.min(Math.max(value || 0, 0), 1);
}

export function hex(color: readonly number[]): string {
  const byte = (value: number): string =>
    Math.round(255 * unit(value))
      .toString(16)
      .padStart(2, "0");
  return `#${color.slice(0, 3).map(byte).join("")}`;
}
