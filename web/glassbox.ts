import { ViewElement } from "./element/element";
import { registerSource } from "./lazy";

registerSource("glassbox");

// A page that includes the script twice keeps the first copy, and so has just one engine.
if (!customElements.get("glassbox-view")) customElements.define("glassbox-view", ViewElement);
