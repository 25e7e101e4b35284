import { MeshLambertMaterial } from "three";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { timedOnce } from "./measure.mjs";
import { objOf } from "./solids.mjs";
import { makeStage } from "./three-stage.mjs";

globalThis.measure = ({ triangles, isBare }) => {
  const { scene, render, read } = makeStage();
  render();
  read();
  const address = objOf(triangles, isBare);
  return timedOnce(async () => {
    const model = await new OBJLoader().loadAsync(address);
    model.children[0].material = new MeshLambertMaterial();
    scene.add(model);
    render();
    read();
  });
};
