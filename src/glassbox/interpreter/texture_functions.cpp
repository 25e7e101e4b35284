#include "glassbox/interpreter/texture_functions.h"

#include "glassbox/interpreter/constructors.h"

namespace glassbox::glsl {

// The name says which arguments there are, and they always come in this order:
// sampler, coordinates, level or two gradients, offset, bias.
Value callTextureFunction(Emitter& emitter, std::string_view name,
                          std::span<const Value> arguments) {
  using Mode = TextureLookup::Mode;
  using Shape = SamplerType::Shape;
  const auto has = [name](std::string_view part) { return name.find(part) != name.npos; };
  std::size_t taken = 0;
  const auto next = [&] { return taken < arguments.size() ? arguments[taken++] : Value(); };
  const auto nextFloats = [&] {
    const Value given = next();
    std::array<Register, 3> floats{};
    for (int i = 0; i < given.size() && i < 3; ++i)
      floats[i] = convert(emitter, given[i], given.type.base, Base::Float);
    return floats;
  };

  const Value sampler = next();
  if (sampler.type.base != Base::Sampler)
    return emitter.fail("no matching overloaded function found");
  Lookup lookup{sampler.type.sampler, Mode::Level, sampler[0]};
  const Shape shape = lookup.sampler.shape;
  const int axes = shape == Shape::Flat ? 2 : 3;
  ValueType type{lookup.sampler.base, lookup.sampler.isShadow ? 1 : 4};

  if (has("Size")) {
    lookup.mode = Mode::Size;
    type = {Base::Int, shape == Shape::Cube ? 2 : axes};
  } else {
    const Value& place = arguments[1];
    lookup.at = nextFloats();
    if (axes == 2) lookup.at[2] = zeroRegister;
    if (lookup.sampler.isShadow) lookup.reference = place[axes];
    for (Register* each : {lookup.at.data(), &lookup.at[1], &lookup.at[2], &lookup.reference}) {
      if (has("Proj") && *each != zeroRegister)
        *each = emitter.divide(*each, place[place.size() - 1]);
    }
  }
  if (has("Fetch")) lookup.mode = Mode::Fetch;
  if (has("Lod") || has("Fetch") || has("Size")) {
    lookup.level = nextFloats()[0];
  } else if (has("Grad")) {
    lookup.mode = Mode::Gradient;
    lookup.perX = nextFloats();
    lookup.perY = nextFloats();
  } else if (!emitter.code().shader.isVertex()) {
    lookup.mode = Mode::Gradient;
    lookup.isImplicit = emitter.code().usesDerivatives = true;
    for (int i = 0; i < axes; ++i) {
      lookup.perX[i] = emitter.compute(Op::DerivativeX, lookup.at[i]);
      lookup.perY[i] = emitter.compute(Op::DerivativeY, lookup.at[i]);
    }
  }
  if (has("Offset")) lookup.offset = nextFloats();
  if (lookup.isImplicit) lookup.level = nextFloats()[0];

  for (Register& each : lookup.result) each = emitter.temporary();
  std::vector<Lookup>& lookups = emitter.code().lookups;
  emitter.emit(Op::Texture, zeroRegister, static_cast<int>(lookups.size()));
  lookups.push_back(lookup);
  return {type, {lookup.result.begin(), lookup.result.begin() + type.rows}};
}

}  // namespace glassbox::glsl
