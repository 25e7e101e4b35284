// Reads what the TypeScript declares about the modules' messages, and checks JSON against it.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

const files = [
  "engine/messages",
  "inspector/scene",
  "inspector/questions",
  "exercise/messages",
].map((path) => join(root, `web/${path}.ts`));
const [messagesFile, sceneFile, questionsFile, judgeFile] = files;
const program = ts.createProgram(files, {
  strict: true,
  types: [],
  lib: ["lib.es2022.d.ts"],
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
});
const checker = program.getTypeChecker();

const { Any, Unknown, NonPrimitive, Null, Undefined, BooleanLike } = ts.TypeFlags;
const variantsOf = (type) => (type.isUnion() ? type.types : [type]);
const typeOf = (property) => checker.getTypeOfSymbol(property);
const isList = (type) => checker.isArrayType(type) || checker.isTupleType(type);
const isObject = (type) => type.isIntersection() || (type.flags & ts.TypeFlags.Object) !== 0;

/** A `Patch` holds keys of a scene file, which have a schema of their own. */
const isAnything = (type) =>
  (type.flags & (Any | Unknown | NonPrimitive)) !== 0 || type.symbol?.name === "Patch";

function entriesOf(file, interfaceName, prefix = "") {
  const { statements } = program.getSourceFile(file);
  const declaration = statements.find(({ name }) => name?.text === interfaceName);
  return checker
    .getTypeAtLocation(declaration)
    .getProperties()
    .map((entry) => [prefix + entry.name, checker.getTypeArguments(typeOf(entry))]);
}

/** For each module, and by name, each message's type of arguments and type of answer. */
export const declared = {
  engine: new Map([
    ...entriesOf(messagesFile, "Messages").filter(([name]) => name !== "inspect"),
    ...entriesOf(sceneFile, "SceneQuestions", "inspect "),
  ]),
  inspector: new Map(
    ["Questions", "SlowQuestions"].flatMap((name) => entriesOf(questionsFile, name)),
  ),
  judge: new Map(entriesOf(judgeFile, "Messages")),
};

/** The types that each key has, in any of the variants of an object. */
function typesByKey(type) {
  const found = new Map();
  for (const variant of variantsOf(type).filter(isObject)) {
    for (const property of variant.getProperties()) {
      const types = variantsOf(typeOf(property)).filter(({ flags }) => !(flags & Undefined));
      found.set(property.name, [...new Set([...(found.get(property.name) ?? []), ...types])]);
    }
  }
  return found;
}

function namesIn(types) {
  const names = types.filter((each) => each.isStringLiteral()).map(({ value }) => value);
  return names.sort().join("|");
}

/** As the engine's table writes them: ["phase:down|up", "x:number"]. */
export function parametersOf(type) {
  return [...typesByKey(type)].map(([key, types]) => {
    if (types.every((each) => each.isStringLiteral())) return `${key}:${namesIn(types)}`;
    if (types.every(({ flags }) => flags & BooleanLike)) return `${key}:boolean`;
    const written = types.map((each) => checker.typeToString(each)).join();
    return `${key}:${written === "number" || written === "string" ? written : "json"}`;
  });
}

function fieldName({ name, declarations: [declaration] }) {
  const file = declaration.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(declaration.getStart());
  return `${file.fileName.slice(root.length)}:${line + 1} ${name}`;
}

/** Every field that the answers may have, and every choice of names, such as "error|warning". */
export function answerContents(module) {
  const [fields, choices, visited] = [new Set(), new Set(), new Set()];
  const visit = (type) => {
    if (visited.has(type) || isAnything(type)) return;
    visited.add(type);
    if (isList(type)) {
      checker.getTypeArguments(type).forEach(visit);
    } else if (type.isUnion()) {
      // A field such as a control's `type` has one name in each variant.
      for (const types of [type.types, ...typesByKey(type).values()]) choices.add(namesIn(types));
      type.types.forEach(visit);
    } else if (isObject(type)) {
      for (const property of type.getProperties()) {
        fields.add(fieldName(property));
        visit(typeOf(property));
      }
    }
  };
  for (const [, answer] of declared[module].values()) visit(answer);
  return { fields: [...fields], choices: [...choices].filter((names) => names.includes("|")) };
}

function isPrimitiveOfType(value, type) {
  if (value === null || value === undefined)
    return type.flags & (value === null ? Null : Undefined);
  const written = checker.typeToString(type);
  return written === typeof value || written === JSON.stringify(value);
}

/**
 * Compares a value with a type. Unlike TypeScript, it allows no extra keys. `faults` says where they
 * differ, and `fields` lists the declared fields that the value has.
 */
export function compare(value, type, path) {
  const fault = (text) => ({ faults: [`${path} ${text}`], fields: [] });
  const all = (results) => ({
    faults: results.flatMap(({ faults }) => faults),
    fields: results.flatMap(({ fields }) => fields),
  });
  const wrong = () => fault(`is ${JSON.stringify(value)}, not ${checker.typeToString(type)}`);

  if (isAnything(type)) return all([]);
  if (type.isUnion()) {
    const results = type.types.map((variant) => compare(value, variant, path));
    const fitting = results.find(({ faults }) => faults.length === 0);
    return fitting ?? results.sort((a, b) => b.fields.length - a.fields.length)[0];
  }
  if (!isObject(type)) return isPrimitiveOfType(value, type) ? all([]) : wrong();
  if (typeof value !== "object" || !value || Array.isArray(value) !== isList(type)) return wrong();
  if (isList(type)) {
    const items = checker.getTypeArguments(type);
    if (checker.isTupleType(type) && value.length !== items.length) return wrong();
    return all(value.map((item, i) => compare(item, items[i] ?? items[0], `${path}[${i}]`)));
  }

  const keys = new Set([...Object.keys(value), ...type.getProperties().map(({ name }) => name)]);
  return all(
    [...keys].map((key) => {
      const property = type.getProperty(key);
      const expected = property ? typeOf(property) : type.getStringIndexType();
      if (!expected) return fault(`has "${key}", which is not declared`);
      const result = compare(value[key], expected, `${path}.${key}`);
      if (property && key in value) result.fields.push(fieldName(property));
      return result;
    }),
  );
}
