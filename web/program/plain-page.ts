// A page with a canvas and the student's program, and nothing of Glassbox: a start for homework.
import { pageStyles } from "../sandbox/page-styles";
import { type Needs, needsOf } from "./needs";
import { nodesIn, parse } from "./syntax";

function escapeText(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/**
 * Escapes what would end the script's tag early, or keep it from ending. In a string, a pattern or
 * a comment, the escape means the same. Anywhere else, so does a space.
 */
function asScript(text: string): string {
  const { tree } = parse(text);
  const nodes = tree ? nodesIn(tree) : [];
  const texts = nodes.filter(({ type }) => type === "Literal" || type === "TemplateElement");
  return text.replace(/(\\*)<(?=!--|\/script)/gi, (whole, slashes: string, start: number) => {
    const at = start + slashes.length;
    if (texts.some((each) => each.start <= at && at < each.end))
      return `${slashes.slice(slashes.length % 2)}\\x3C`;
    // Outside a string, a browser takes "<!--" as the start of a comment.
    return text[at + 1] === "!" ? `${slashes}// <\\` : `${whole} `;
  });
}

function setUp({ hasOwnCanvas, hasOwnGl, contextKind }: Partial<Needs>): string {
  const canvas = hasOwnCanvas ? 'document.querySelector("canvas")' : "canvas";
  const context = contextKind
    ? `${canvas}.getContext("${contextKind}")`
    : `${canvas}.getContext("webgl2") ?? ${canvas}.getContext("webgl")`;
  return [
    !hasOwnCanvas && 'var canvas = document.querySelector("canvas");',
    `${canvas}.width = Math.round(innerWidth * devicePixelRatio);`,
    `${canvas}.height = Math.round(innerHeight * devicePixelRatio);`,
    // The first call of getContext settles its options, so a program's own has to come first.
    !hasOwnGl && !contextKind && `var gl = ${context};`,
    !hasOwnGl &&
      contextKind &&
      `Object.defineProperty(window, "gl", { get: () => ${context}, set() {}, configurable: true });`,
  ]
    .filter(Boolean)
    .join("\n");
}

export function plainPage(text: string, title: string, background: number[]): string {
  const { tree } = parse(text);
  const needs: Partial<Needs> = tree ? needsOf(tree) : {};
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(title)}</title>
<style>
${pageStyles(background, "100vw", "100vh")}
</style>
</head>
<body>
<canvas${needs.canvasId ? ` id="${needs.canvasId}"` : ""}></canvas>
<script>
${setUp(needs)}
</script>
<script${needs.awaits ? ' type="module"' : ""}>
${asScript(text).trimEnd()}
</script>
</body>
</html>
`;
}
