// The built-in exercises that are programs, answered as students might answer them.
import { useBrowser } from "./support/browser.mjs";
import { replaced, testProgramExercise } from "./support/program-exercises.mjs";

const browser = useBrowser();

/** Gives a function that pairs a verdict with this answer, after some changes to it. */
function versionsOf(answer) {
  return (verdict, changes = {}) => [verdict, replaced(answer, changes)];
}

testProgramExercise(browser, "triangle", "calls", ({ start }) => {
  const use = "gl.useProgram(program);";
  const enable = "gl.enableVertexAttribArray(place);";
  const bind = "gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());";
  const pointer = "gl.vertexAttribPointer(place, 3, gl.FLOAT, false, 12, 0);";
  const data = "gl.bufferData(gl.ARRAY_BUFFER, Float32Array.from(corners), gl.DYNAMIC_DRAW);";
  const tint = 'gl.uniform3f(gl.getUniformLocation(program, "tint"), ...amber);';
  const matrix = 'gl.uniformMatrix4fv(gl.getUniformLocation(program, "mvpMatrix"), false, matrix);';
  const draw = "gl.drawArrays(gl.TRIANGLE_FAN, 0, corners.length / 3);";
  const place = 'const place = gl.getAttribLocation(program, "position");';
  const version = versionsOf(
    replaced(start, {
      "// 1. Put the corners in a buffer.": [use, tint, matrix, place, enable, bind, pointer, data],
      "// 4. Draw the triangle.": draw,
    }),
  );
  return [
    version("passed"),
    version("not-bound", { [bind]: "gl.createBuffer();" }),
    version("no-buffer-data", { [data]: "" }),
    version("no-buffer-data", { [data]: "", [bind]: [data, bind] }),
    version("not-bound", { [pointer]: "", [bind]: [pointer, bind] }),
    version("plain-array", { "Float32Array.from(corners)": "[...corners]" }),
    version("array-type", { "Float32Array.from": "Float64Array.from" }),
    version("no-pointer", { [pointer]: "" }),
    version("not-enabled", { [enable]: "" }),
    version("size", { "3, gl.FLOAT, false, 12": "2, gl.FLOAT, false, 8" }),
    version("stride", { "false, 12": "false, 3" }),
    ["other", start],
    version("no-draw", { [draw]: "" }),
    version("uniform-before-use", { [use]: "", [data]: [data, use] }),
    version("no-uniform", { [matrix]: "" }),
    version("no-uniform", { '"tint"': '"color"' }),
  ];
});

testProgramExercise(browser, "torus", "keys", ({ start }) => {
  const version = versionsOf(
    replaced(start, {
      "// Make the Pause button here.": `
        document.body.insertAdjacentHTML("beforeend", '<input type="button" value="Pause">');
        function pause() { isTurning = isTurning ? false : true; }
        document.querySelector("input").onclick = pause;
        document.onkeydown = ({ code }) => {
          switch (code) {
            case "KeyP": isBouncing = isBouncing === false; break;
            case "ArrowUp": tilt = (tilt + 330) % 360; break;
            case "ArrowDown": tilt = (tilt + 30) % 360;
          }
        };`,
    }),
  );
  return [
    version("passed"),
    version("called-at-once", { "= pause;": "= pause();" }),
    version("no-restart", { "isTurning ? false : true": "false" }),
    version("no-p", { '"KeyP"': '"p"' }),
    version("no-arrows", { '"ArrowUp"': '"Up"', '"ArrowDown"': '"Down"' }),
    version("no-up", { "% 360; break;": "% 360;" }),
    version("sign", { "+ 330": "+ 390", "+ 30)": "- 30)" }),
  ];
});

testProgramExercise(browser, "planet-mobile", "matrix-stack", ({ start }) => {
  const turn = "stack.multiply(rotation((Math.PI / 180) * angle));";
  const move = "stack.multiply(translation(distance, 0));";
  const scale = "stack.multiply(scaling(radius));";
  const satellites = "satellites.forEach((each) => walk(each, stack));";
  const version = versionsOf(`
    class Mat3Stack {
      current = identity();
      saved = [];
      top() { return this.current; }
      push() { this.saved.push(this.current.slice()); }
      pop() { this.current = this.saved.pop(); }
      multiply(m) { multiplyBy(this.current, m); }
    }
    function walk({ angle, distance, radius, color, satellites }, stack) {
      stack.push();
      ${turn}
      ${move}
      ${satellites}
      ${scale}
      drawDisc(stack.top(), color);
      stack.pop();
    }
    ${start.slice(start.indexOf("// Nothing below"))}`);
  return [
    version("passed"),
    version("passed", {
      "this.current.slice()": "this.current",
      "multiplyBy(this.current, m);": "this.current = multiplyBy([...this.current], m);",
    }),
    version("push-shares", { "this.current.slice()": "this.current" }),
    version("order", { [turn]: "", [move]: [move, turn] }),
    version("no-pop", { "stack.pop();": "" }),
    version("inherited-scale", { [satellites]: "", "stack.pop();": [satellites, "stack.pop();"] }),
    version("degrees", { "(Math.PI / 180) * angle": "angle" }),
  ];
});

testProgramExercise(browser, "planet-mobile", "hit", ({ start }) => {
  const answer = (verdict, body) => [verdict, replaced(start, { "return false;": body })];
  const near = (x, y) => `return Math.hypot(${x}, ${y}) < 1;`;
  const local = (list) => `const p = ${list}; ${near("p[0]", "p[1]")}`;
  return [
    answer(
      "passed",
      `const [a, b, , c, d] = matrix;
       const [x, y] = [point[0] - matrix[6], point[1] - matrix[7]];
       return (d * x - c * y) ** 2 + (a * y - b * x) ** 2 < (a * d - b * c) ** 2;`,
    ),
    answer("no-inverse", local("transform(matrix, [...point, 1])")),
    answer("point-for-direction", local("transform(inverse(matrix), [...point, 0])")),
    answer("never-inside", local("transform(inverse(matrix), point)")),
    answer(
      "transposed",
      `const [m, [x, y]] = [inverse(matrix), point];
       ${near("m[0] * x + m[1] * y + m[2]", "m[3] * x + m[4] * y + m[5]")}`,
    ),
    answer("only-translation", near("matrix[6] - point[0]", "matrix[7] - point[1]")),
  ];
});

testProgramExercise(browser, "webgl-calls", "interleave", ({ start }) => {
  const enable = "gl.enableVertexAttribArray(place);";
  const bind = "gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());";
  const data = "gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, Uint16Array.from(indices), gl.STATIC_DRAW);";
  const version = versionsOf(
    replaced(start, {
      "// 3. Draw the star.": `
        ${bind}
        ${data}
        const bytes = Float32Array.BYTES_PER_ELEMENT;
        for (const [place, skip] of [[rgb, 3], [xyz, 0]]) {
          ${enable}
          gl.vertexAttribPointer(place, 3, gl.FLOAT, false, 6 * bytes, skip * bytes);
        }
        gl.drawElements(gl.TRIANGLES, indices.length, gl.UNSIGNED_SHORT, 0);`,
    }),
  );
  return [
    version("passed"),
    version("passed", { Uint16Array: "Uint8Array", UNSIGNED_SHORT: "UNSIGNED_BYTE" }),
    ["no-draw", start],
    version("floats-for-bytes", { "Float32Array.BYTES_PER_ELEMENT": "1" }),
    version("floats-for-bytes", { "6 * bytes": "6" }),
    version("floats-for-bytes", { "skip * bytes": "skip" }),
    version("offset-zero", { "skip * bytes": "0" }),
    version("stride", { "6 * bytes": "3 * bytes" }),
    version("size", { "(place, 3,": "(place, 3 * bytes," }),
    version("position-not-enabled", { [enable]: "" }),
    version("no-pointer", { "Pointer(place": "Pointer(xyz" }),
    version("index-type", { Uint16Array: "Uint8Array" }),
    version("index-type", { Uint16Array: "Uint32Array" }),
    version("index-type", { UNSIGNED_SHORT: "SHORT" }),
    version("no-index-buffer", { [bind]: "" }),
    version("no-index-data", { [data]: "", [bind]: [data, bind] }),
    version("count", { "indices.length": "vertices.length / 6" }),
    version("count", { "indices.length": "2 * indices.length" }),
  ];
});

testProgramExercise(browser, "webgl-calls", "two-buffers", ({ start }) => {
  const pointer = "gl.vertexAttribPointer(xy, 2, gl.FLOAT, false, 8, 0);";
  const tint = "gl.uniform3f(tint, ...cream);";
  const draw = "gl.drawArrays(gl.TRIANGLES, 0, 4 * 3);";
  const shift = "gl.uniform2f(shift, boatAt[0], boatAt[1]);";
  const [bind, back] = ["use(boatArray);", "use(null);"];
  const version = versionsOf(
    replaced(start, {
      "// This runs for each frame.": `
        const use = (array) => gl.bindVertexArray(array);
        const boatArray = gl.createVertexArray();
        gl.bindVertexArray(boatArray);
        gl.bindBuffer(gl.ARRAY_BUFFER, boat);
        ${pointer}
        gl.enableVertexAttribArray(xy);
        gl.bindVertexArray(null);`,
      "// Draw the boat here.": [tint, shift, bind, draw, back],
    }),
  );
  return [
    version("passed"),
    ["no-boat", start],
    version("not-pointed", { [bind]: "gl.bindBuffer(gl.ARRAY_BUFFER, boat);" }),
    version("not-pointed-back", { [back]: "" }),
    version("pointed-once", {
      "const boatArray = gl.createVertexArray()": "const boatArray = null",
    }),
    version("stale-tint", { [tint]: "", [draw]: [draw, tint] }),
    version("stale-tint", { [tint]: "gl.uniform4f(tint, ...cream, 1);" }),
    version("stale-uniforms", { [tint]: "", [shift]: "" }),
    version("no-boat", { "0, 4 * 3": "12, 12" }),
    version("count", { "4 * 3": "3" }),
  ];
});
