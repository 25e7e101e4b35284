// Nothing here is needed by the views. It only shapes the slides for a projector or a phone.
const portrait = matchMedia("(orientation: portrait)");

function size() {
  return portrait.matches ? { width: 372, height: 760 } : { width: 1200, height: 675 };
}

Reveal.initialize({ ...size(), hash: true, center: false, scrollActivationWidth: null });
portrait.addEventListener("change", () => Reveal.configure(size()));
