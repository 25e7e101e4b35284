// glassbox-keep.js: loaded when there is something to save, restore, drop, share or export.

import { aboutOwnPage, drop, isPageFile } from "./dropping/dropping";
import { registerScript, shippedUrl } from "./lazy";
import { openExport, openShare } from "./sharing/dialogs";
import { writeLink } from "./sharing/link";
import { pack, unpack } from "./sharing/sharing";
import { EarlierVersions } from "./storage/earlier-versions";
import { SavedDrops } from "./storage/saved-drops";
import { SavedEdits } from "./storage/saved-edits";
import { Saver } from "./storage/saver";
import type { Controller } from "./view/controller";
import type { Notice, Persistence } from "./view/persistence";

/** A view with no editor has no Reset, and one whose editor is shut does not show what was changed. */
function editsNotices(controller: Controller, editor: boolean, editorOpen: boolean): Notice[] {
  const { editing, edited } = controller;
  if (edited && !editor) {
    const reset = () => editing.edit({}, { setAside: true });
    return [["Showing your changes.", ["Back to the original", reset]]];
  }
  if (editorOpen || editing.layers.reader.scene === undefined) return [];
  return [["Showing your edited scene, in place of the page's. Under Edit, you can reset it."]];
}

function open(controller: Controller): Persistence {
  const saver = new Saver(controller.onChange);
  const edits = new SavedEdits(controller, saver);
  const drops = new SavedDrops(controller, saver);
  const versions = new EarlierVersions(controller, edits);
  let passedOver: string[] = [];
  /** An .html or .js file among the last that were dropped. */
  let ownPage: string | undefined;
  const say = (names: string[], page?: string): void => {
    passedOver = names;
    ownPage = page;
    controller.onChange();
  };
  const showsDrop = (): boolean => !!controller.showing && drops.isStandIn(controller.showing);

  return {
    async complete(request, signal) {
      if (typeof request.link === "string") await unpack(controller, request, signal);
      const repeat = edits.isRepeat(request);
      if (repeat) edits.startClean(request);
      await drops.recall(request, repeat, signal);
    },
    restore: (request) => edits.restore(request),
    entered() {
      passedOver = [];
      ownPage = undefined;
      drops.entered();
      edits.entered();
      versions.forget();
    },
    requestForStep: (step) => drops.requestForStep(step),

    save: (change) => edits.save(change),
    isFailing: () => saver.failing,
    saveFindings: () => edits.saveFindings(),
    saveProgress: (step) => edits.saveProgress(step),
    pageChanged: (before) => edits.pageChanged(before),
    earlier: () => versions.earlier(),
    notices({ editor, editorOpen }) {
      const notices = drops.notices();
      // Without an editor, the notice about a drop already has a "Back to the original" button.
      if (editor || !showsDrop() || notices.length === 0)
        notices.push(...editsNotices(controller, editor, editorOpen));
      if (ownPage) {
        const openGuide = (): void =>
          void window.open(shippedUrl("index.html#debug"), "_blank", "noopener");
        const text = passedOver.includes(ownPage)
          ? aboutOwnPage(ownPage)
          : "One line tells you why your own page is black.";
        notices.push([
          text,
          ["Debug your own page", openGuide],
          ["Dismiss", () => say(passedOver.filter((name) => !isPageFile(name)))],
        ]);
      }
      const others = passedOver.filter((name) => !isPageFile(name));
      if (others.length > 0) {
        const text = `Passed over ${others.join(", ")}: not a scene, shader, picture or model.`;
        notices.push([text, ["Dismiss", () => say([])]]);
      }
      return [...notices, ...versions.notices(), ...saver.notices()];
    },

    async loadFiles(files, overtaken) {
      const page = files.map(({ name }) => name).find(isPageFile);
      if (page) say([], page);
      const names = await drop({ controller, edits, drops, overtaken }, files);
      say(names, names.find(isPageFile));
      await saver.finished();
    },
    share: () => openShare(controller, drops.onOtherSteps()),
    showsDrop,
    async link(thisStepOnly) {
      const { shared, leftOut } = await pack(controller, { thisStepOnly });
      return { link: await writeLink(shared), leftOut };
    },
    export: () => openExport(controller, drops.onOtherSteps()),
  };
}

registerScript("keep", { open });
