/**
 * A box that scrolls sideways if its content is wider than the text. Only then is it a stop for the
 * Tab key, which lets the arrow keys scroll it.
 */
export function scroller(
  tag: "div" | "span",
  className: string,
  label: string,
  content: Element,
): HTMLElement {
  const box = document.createElement(tag);
  box.className = `scroller ${className}`;
  box.append(content);
  const measure = (): void => {
    const isWide = box.scrollWidth > box.clientWidth + 1;
    // The view leaves the arrow keys to anything of this class.
    box.classList.toggle("scrolls", isWide);
    // A button may not hold another stop.
    const isStop = isWide && !box.closest("button");
    for (const [name, value] of Object.entries({
      tabindex: "0",
      role: "group",
      "aria-label": label,
    })) {
      if (isStop) box.setAttribute(name, value);
      else box.removeAttribute(name);
    }
  };
  // A scroll bar changes the layout, which is an error while observers are being called.
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(box);
  return box;
}
