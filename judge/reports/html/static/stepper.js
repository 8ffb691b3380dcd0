// One slider moves along all the paths of a maze. Without scripts, they are simply drawn whole.
const MILLISECONDS_A_STEP = 400;

function addStepper(maze) {
  const paths = [...maze.querySelectorAll(".path")].map((figure) => ({
    figure,
    steps: JSON.parse(figure.dataset.steps), // a point, a caption, and whether it is in sight
  })).filter(({ steps }) => steps.length);
  const last = Math.max(0, ...paths.map(({ steps }) => steps.length - 1));
  // The slider passes over steps that a cropped maze cannot show. Its end shows the paths whole.
  const positions = [...Array(last + 1).keys()].filter(
    (step) => step === last || paths.some(({ steps }) => steps[step]?.[2]),
  );
  const end = positions.length - 1;
  if (!end) return;

  const stepper = maze.querySelector(".stepper");
  const slider = stepper.querySelector("input");
  const play = stepper.querySelector(".play");
  let timer = null;

  function show(wanted) {
    slider.value = wanted; // which keeps it in range
    const step = positions[slider.valueAsNumber];
    maze.classList.toggle("stepping", step < last);
    stepper.querySelector(".position").textContent = `step ${step} of ${last}`;
    for (const { figure, steps } of paths) {
      const taken = steps.slice(0, step + 1);
      const [point, caption, isInSight] = taken.at(-1);
      const where = isInSight ? "" : " (outside the picture)";
      figure.querySelector(".so-far").setAttribute("points", taken.map(([at]) => at).join(" "));
      figure.querySelector(".traveller").setAttribute("transform", `translate(${point})`);
      figure.querySelector("output").textContent = `step ${taken.length - 1}: ${caption}${where}`;
    }
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    play.textContent = "Play";
  }

  function start() {
    if (slider.valueAsNumber === end) show(0);
    play.textContent = "Pause";
    timer = setInterval(() => {
      show(slider.valueAsNumber + 1);
      if (slider.valueAsNumber === end) pause();
    }, MILLISECONDS_A_STEP);
  }

  function moveBy(steps) {
    pause();
    show(slider.valueAsNumber + steps);
  }

  play.addEventListener("click", () => (timer ? pause() : start()));
  slider.addEventListener("input", () => moveBy(0));
  for (const button of stepper.querySelectorAll("[data-by]")) {
    button.addEventListener("click", () => moveBy(Number(button.dataset.by)));
  }
  slider.max = end;
  stepper.hidden = false;
  show(end);
}

document.querySelectorAll(".maze").forEach(addStepper);
