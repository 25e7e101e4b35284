/** Takes files that are dropped anywhere on a view, and marks it while they are over it. */
export function acceptDrops(view: HTMLElement, take: (files: File[]) => void): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      // Otherwise the code editor would paste the file's text.
      event.stopPropagation();
      const marked = view.shadowRoot?.querySelector(".view");
      marked?.toggleAttribute("data-dropping", type === "dragover");
      if (type === "drop") take([...event.dataTransfer.files]);
    };
    view.addEventListener(type, listener, { capture: true });
  }
}

/** Asks the user for files, and treats them as dropped on the view. */
export function chooseFiles(view: HTMLElement): void {
  view.shadowRoot?.querySelector<HTMLElement>("[type=file]")?.click();
}
