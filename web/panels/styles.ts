import controls from "./controls.css";
import layout from "./layout.css";
import notices from "./notices.css";
import text from "./text.css";
import theme from "./theme.css";

// A constructed sheet is shared by every view, and a strict content security policy allows it.
export const styleSheet = new CSSStyleSheet();
styleSheet.replaceSync(theme + layout + controls + text + notices);
