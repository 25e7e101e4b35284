import { html } from "lit";

const brokenPages = [
  ["blank", "A blank picture", "Nothing shows, and the console is silent."],
  ["shards", "A cube in shards", "Something shows, but it is no cube."],
  ["black", "A black cube", "Its texture is there, and will not show."],
  ["lost", "A lost cube", "Every call is right, and still there is no cube."],
];

// From disk, a browser shows a script in place of downloading it.
const getting =
  location.protocol === "file:"
    ? html`Copy <b>glassbox-debug.js</b> from the folder that this page is in, and put it beside your own page.`
    : html`<a class="download" href="glassbox-debug.js" download>Download glassbox-debug.js</a> and put it beside your page.`;

export const debugPage = html`<article class="article debug">
  <h1 tabindex="-1">Debug your own page</h1>
  <p class="lead">One line tells you why your WebGL page is black: the cause, the usual fix, and the line of your own code.</p>
  <ol>
    <li>
      <p>${getting}</p>
    </li>
    <li>
      <p>Paste this line into the page, before any other script:</p>
      <pre><code>&lt;script src="glassbox-debug.js"&gt;&lt;/script&gt;</code></pre>
    </li>
    <li>
      <p>Reload. A badge appears by your canvas, and speaks up if something is surely wrong. Click it to follow a pixel, step through your shaders, or see which buffer feeds which attribute.</p>
    </li>
  </ol>
  <p>It works with WebGL 1 and 2, with three.js and PixiJS, and from disk. It changes nothing that your page draws, and sends nothing anywhere. Take the line out before you hand your work in.</p>
  <h2>Try it on a broken page</h2>
  <ul>
    ${brokenPages.map(([name, title, symptom]) => html`<li><a href="examples/broken/${name}.html">${title}</a><span>${symptom}</span></li>`)}
  </ul>
</article>`;
