#include "glassbox/compose/object_batches.h"

#include <cstddef>
#include <cstring>
#include <utility>

#include "glassbox/compose/binding.h"
#include "glassbox/compose/object_draws.h"
#include "glassbox/math/transform.h"

namespace glassbox {
namespace {

using Run = std::span<const Placement* const>;

// The uniforms of standard.vert that differ from one object to the next. In a batch they are
// attributes, and the rest of the shader is the same, so the picture is too.
struct BatchRow {
  glm::mat4 modelViewMatrix;
  glm::mat3 normalMatrix;
  Color color;
};

struct BatchInput {
  const char* name;
  int offset;
};

constexpr std::array<BatchInput, 3> batchInputs{
    {{"modelViewMatrix", offsetof(BatchRow, modelViewMatrix)},
     {"normalMatrix", offsetof(BatchRow, normalMatrix)},
     {"color", offsetof(BatchRow, color)}}};

std::shared_ptr<const ShaderPair> withBatchInputs(ShaderPair pair) {
  std::string& text = pair.vertex.text;
  for (const BatchInput& input : batchInputs) {
    const std::size_t name = text.find(std::string(" ") + input.name + ";");
    text.replace(text.rfind("uniform", name), std::strlen("uniform"), "attribute");
  }
  return std::make_shared<ShaderPair>(std::move(pair));
}

// A mesh that takes several calls would have its parts drawn in another order.
bool canBeBatched(const Object& object) {
  const Material& material = *object.material;
  const auto isOverruled = [&](const BatchInput& input) { return material.sets(input.name); };
  return material.isStandard && !object.instances && material.bindings.empty() &&
         object.mesh->custom.empty() && drawRanges(*object.mesh, object.upTo).size() == 1 &&
         std::none_of(batchInputs.begin(), batchInputs.end(), isOverruled);
}

const ProgramInterface& programFor(const std::shared_ptr<const ShaderPair>& shaders,
                                   const PassContext& pass) {
  ProgramCache& programs = pass.resources.programs;
  return pass.inputs.isForInspector ? programs.forInspector(shaders) : programs.get(shaders);
}

// False if the GPU has too few attributes for it.
bool addBatch(Run run, const PassContext& pass) {
  const Object& first = *run.front()->object;
  const std::shared_ptr<const ShaderPair>& shaders = first.material->shaders;
  const ProgramInterface& program = programFor(
      pass.resources.batchShaders.get(shaders, [&] { return withBatchInputs(*shaders); }), pass);
  if (!program.linked()) return false;

  const MeshPart* part = first.mesh->partDrawnBy(0);
  Buffer buffer;
  BatchRow* row = pass.resources.streams.allocate<BatchRow>(run.size(), buffer);
  for (const Placement* each : run) {
    const glm::mat4 eyeFromModel = pass.viewport.eyeFromWorld() * each->worldFromModel;
    *row++ = {eyeFromModel, normalMatrix(eyeFromModel), colorOf(*each->object, part)};
  }

  const auto perObject = [&](const Variable& input, std::vector<Attribute>& attributes) {
    for (const auto& [name, offset] : batchInputs) {
      if (input.name != name) continue;
      const int rows = input.type.rows();
      for (int column = 0; column < input.type.columns(); ++column) {
        attributes.push_back({.buffer = buffer,
                              .size = rows,
                              .stride = sizeof(BatchRow),
                              .offset = offset + 4 * rows * column,
                              .divisor = 1,
                              .location = input.location + column});
      }
      return true;
    }
    return false;
  };
  addObjectDraws(*run.front(), program, pass, perObject);
  const int count = static_cast<int>(run.size());
  Draw& whole = pass.list.draws.back();
  if (!pass.inputs.listsEachObject) {
    whole.instances = count;
    return true;
  }
  whole.batch = {0, count};
  for (int i = 1; i < count; ++i) {
    Draw member = pass.list.draws.back();
    member.label = run[i]->object->name;
    member.batch.instance = i;
    pass.list.add(std::move(member));
  }
  return true;
}

// An object's one draw, from which those of the objects that look like it are quickly made.
struct Original {
  const Object* object = nullptr;
  std::size_t draw = 0;
  // The uniforms whose values are an object's own, each with the place of its first number.
  std::vector<std::pair<const Variable*, int>> own;
};

void addCopyOf(const Original& original, const Placement& placement,
               const ProgramInterface& program, const PassContext& pass) {
  std::vector<double>& values = pass.list.uniformValues;
  Draw draw = pass.list.draws[original.draw];
  draw.label = placement.object->name;
  const int from = std::exchange(draw.uniformValues.first, static_cast<int>(values.size()));
  values.resize(values.size() + draw.uniformValues.count);
  double* numbers = values.data() + draw.uniformValues.first;
  std::copy_n(values.data() + from, draw.uniformValues.count, numbers);
  for (const auto& [uniform, place] : original.own) {
    const std::vector<float> value =
        uniformValue(*uniform, placement, pass.viewport, pass.inputs, program.uniforms,
                     placement.object->mesh->partDrawnBy(0));
    std::copy(value.begin(), value.end(), numbers + place);
  }
  pass.list.add(std::move(draw));
}

void addOneByOne(Run run, Original& original, const PassContext& pass) {
  const Object& first = *run.front()->object;
  const ProgramInterface& program = programFor(first.material->shaders, pass);
  for (const Placement* each : run) {
    if (original.object != nullptr && original.object->looksLike(first)) {
      addCopyOf(original, *each, program, pass);
      continue;
    }
    const std::size_t before = pass.list.draws.size();
    addObjectDraws(*each, program, pass);
    if (pass.list.draws.size() != before + 1) continue;
    original = {each->object, before, {}};
    int place = 0;
    for (const Variable& uniform : program.uniforms) {
      if (differsByObject(uniform, *first.material)) original.own.emplace_back(&uniform, place);
      place += uniform.numbers();
    }
  }
}

}  // namespace

void addDrawsOfObjects(Run shown, bool batches, const PassContext& pass) {
  std::map<std::pair<const void*, const void*>, Original> originals;
  while (!shown.empty()) {
    const Object& first = *shown.front()->object;
    std::size_t count = 1;
    while (count < shown.size() && shown[count]->object->looksLike(first)) ++count;
    const Run run = shown.first(count);
    shown = shown.subspan(count);
    if (batches && count >= smallestObjectBatch && canBeBatched(first) && addBatch(run, pass))
      continue;
    addOneByOne(run, originals[{first.material.get(), first.mesh.get()}], pass);
  }
}

}  // namespace glassbox
