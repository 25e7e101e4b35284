import styles from "#styles.css";

// A constructed sheet is shared by every view, and a strict content security policy allows it.
export const styleSheet = new CSSStyleSheet();
styleSheet.replaceSync(styles);
