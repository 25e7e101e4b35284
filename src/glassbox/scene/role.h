#pragma once

#include <array>
#include <string_view>

namespace glassbox {

// Every course has its own names for the same few shader inputs. A role is what a name means.
enum class Role {
  None,
  // Attributes.
  Position,
  Normal,
  Uv,
  VertexColor,
  InstanceMatrix,
  InstancePosition,
  InstanceColor,
  // Uniforms.
  Model,
  View,
  Projection,
  ModelView,
  ViewProjection,
  ModelViewProjection,
  InverseModel,
  InverseView,
  InverseModelView,
  InverseViewProjection,
  NormalMatrix,
  WorldNormalMatrix,
  CameraPosition,
  Theta,
  Color,
  Time,
  Resolution,
  Pointer,
  PixelRatio,
  Drag,
  Frame,
  FrameTime,
  FrameRate,
  Date,
  SampleRate,
  TextureTime,
  TextureSize,
  // Of the scene's lights. Each of the first three is followed by its twin in world space.
  LightPosition,
  WorldLightPosition,
  LightDirection,
  WorldLightDirection,
  SpotDirection,
  WorldSpotDirection,
  LightColor,
  SpotCutoff,
  LightFalloff,
  LightCount,
  Texture,
};

inline bool isOfInstances(Role role) {
  return role >= Role::InstanceMatrix && role <= Role::InstanceColor;
}
inline bool isOfLights(Role role) {
  return role >= Role::LightPosition && role <= Role::LightCount;
}

// As a scene file's "bind" spells them.
inline constexpr std::array<std::string_view, 46> roleNames{
    "none",
    "position",
    "normal",
    "uv",
    "vertex-color",
    "instance-matrix",
    "instance-position",
    "instance-color",
    "model",
    "view",
    "projection",
    "model-view",
    "view-projection",
    "model-view-projection",
    "inverse-model",
    "inverse-view",
    "inverse-model-view",
    "inverse-view-projection",
    "normal-matrix",
    "world-normal-matrix",
    "camera-position",
    "theta",
    "color",
    "time",
    "resolution",
    "pointer",
    "pixel-ratio",
    "drag",
    "frame",
    "frame-time",
    "frame-rate",
    "date",
    "sample-rate",
    "texture-time",
    "texture-size",
    "light-position",
    "world-light-position",
    "light-direction",
    "world-light-direction",
    "spot-direction",
    "world-spot-direction",
    "light-color",
    "spot-cutoff",
    "light-falloff",
    "light-count",
    "texture",
};

inline std::string_view nameOf(Role role) { return roleNames.at(static_cast<std::size_t>(role)); }

}  // namespace glassbox
