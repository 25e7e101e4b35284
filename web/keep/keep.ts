// glassbox-keep.js: loaded when there is something to save, restore, drop, share or export.
import { provide } from "../lazy";
import type { Controller } from "../view/controller";
import type { Keeper } from "../view/keeper";
import { openExport, openShare } from "./dialogs";
import { Drop } from "./dropping";
import { writeLink } from "./link";
import { Saving } from "./saving";
import { pack, unpack } from "./sharing";

function open(controller: Controller): Keeper {
  const saving = new Saving(controller);
  return {
    async prepare(request) {
      if (typeof request.link === "string") await unpack(controller, request);
      saving.recall(request);
    },
    restore: () => saving.restore(),
    hasEditsOfGiven: () => saving.hasEditsOfGiven(),
    save: () => saving.save(),
    flag: (risky) => saving.flag(risky),
    setAside: () => saving.setAside(),
    earlier: () => saving.earlier(),
    wayBack: () => saving.wayBack(),
    loadFiles: (files, overtaken) => new Drop(controller, saving, files, overtaken).carryOut(),
    async link() {
      const { shared, leftOut } = await pack(controller, false);
      return { link: await writeLink(shared), leftOut };
    },
    share: () => openShare(controller),
    export: () => openExport(controller),
  };
}

provide("keep", { open });
