// A figure needs no script of its own. These few lines show what a page can add.
const mobile = document.querySelector("#mobile");
const pause = document.querySelector("#pause");

function labelPause() {
  pause.textContent = mobile.paused ? "Play" : "Pause";
}

// A reader who prefers reduced motion finds it paused already.
labelPause();
pause.addEventListener("click", () => {
  mobile.paused = !mobile.paused;
  labelPause();
});

const clockwork = document.querySelector("#clockwork");
const verdict = document.querySelector("#verdict");

clockwork.load({
  version: 1,
  description: "A sun with one planet, which has two moons.",
  background: "#0a0e1c",
  camera: { extent: 1 },
  show: { orbits: true },
  bodies: [
    {
      name: "Sun",
      radius: 0.16,
      color: "#ffc94d",
      satellites: [
        {
          name: "Planet",
          distance: 0.62,
          rate: 30,
          radius: 0.08,
          color: "#5b9dff",
          satellites: [
            { name: "Quick moon", distance: 0.16, rate: 90, radius: 0.035, color: "#e8e4da" },
            {
              name: "Slow moon",
              distance: 0.27,
              phase: 180,
              rate: 30,
              radius: 0.045,
              color: "#f4a877",
            },
          ],
        },
      ],
    },
  ],
});

document.querySelector("#time").addEventListener("input", (event) => {
  clockwork.seek(event.target.valueAsNumber);
});

clockwork.addEventListener("pick", ({ detail: { name } }) => {
  if (name === "Slow moon")
    verdict.value = "Yes: at 6 seconds it has swung to the planet's far side.";
  else if (name) verdict.value = `${name}? Look again, with the time in the middle.`;
});
