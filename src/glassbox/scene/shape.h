#pragma once

#include <memory>

#include "glassbox/geometry/mesh.h"
#include "glassbox/geometry/outline.h"
#include "glassbox/math/color.h"

namespace glassbox {

class Painter;

// Geometry and a look, measured in the coordinate system that holds the shape. A shape has no
// position of its own to change: it moves only because its coordinate system does.
class Shape {
 public:
  explicit Shape(Color color) : color_(color) {}
  Shape(const Shape&) = default;
  Shape& operator=(const Shape&) = delete;
  virtual ~Shape() = default;

  Color color() const { return color_; }

  // `point` is in the shape's own coordinates, which is what keeps every test this simple.
  virtual bool contains(glm::vec2 point) const = 0;
  virtual void paint(Painter& painter) const = 0;
  virtual std::unique_ptr<Shape> clone() const = 0;
  virtual int corners() const { return 0; }

 private:
  Color color_;
};

// A circle's size and place. A ring has a hole.
struct Circle {
  glm::vec2 center{0};
  float radius = 1;
  float holeRadius = 0;
};

class Disc final : public Shape {
 public:
  Disc(Color color, Circle circle) : Shape(color), circle_(circle) {}

  bool contains(glm::vec2 point) const override;
  void paint(Painter& painter) const override;
  std::unique_ptr<Shape> clone() const override { return std::make_unique<Disc>(*this); }

 private:
  Circle circle_;
};

class Polygon final : public Shape {
 public:
  Polygon(Color color, Outline outline);

  bool contains(glm::vec2 point) const override;
  void paint(Painter& painter) const override;
  std::unique_ptr<Shape> clone() const override { return std::make_unique<Polygon>(*this); }
  int corners() const override { return static_cast<int>(outline_->size()); }

 private:
  // Shared by clones: a belt has thousands.
  std::shared_ptr<const Outline> outline_;
  std::shared_ptr<const Mesh> triangles_;
};

// Light that fades out from its centre. It has no surface, so a click goes through it.
class Glow final : public Shape {
 public:
  Glow(Color color, Circle circle) : Shape(color), circle_(circle) {}

  bool contains(glm::vec2 /*point*/) const override { return false; }
  void paint(Painter& painter) const override;
  std::unique_ptr<Shape> clone() const override { return std::make_unique<Glow>(*this); }

 private:
  Circle circle_;
};

// What shapes draw with, so that they need know nothing of GL.
class Painter {
 public:
  virtual ~Painter() = default;

  virtual void disc(const Circle& circle, Color color) = 0;
  virtual void glow(const Circle& circle, Color color) = 0;
  virtual void triangles(const std::shared_ptr<const Mesh>& mesh, Color color) = 0;
};

}  // namespace glassbox
