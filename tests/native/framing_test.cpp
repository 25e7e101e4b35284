#include "support/test_view.h"

// "keepInView": a camera that backs off until nothing is cropped.
namespace glassbox {
namespace {

// One point at (2, 0, 0), seen from (0, 0, 1) with a field of view of 90°. The objects may fill 95%
// of the picture, so a point that is x to the side has to be x / 0.95 away.
struct KeptInView : TestView {
  explicit KeptInView(const std::string& motion = "", const std::string& keep = "true")
      : TestView(R"({"camera": {"eye": [0, 0, 1], "fov": 90}, "keepInView": )" + keep +
                 R"(, "objects": [{"name": "It", )" + motion +
                 R"("mesh": {"positions": [[2, 0]], "mode": "POINTS"}}]})") {}

  glm::vec3 eye() { return std::get<PerspectiveCamera>(view().viewports()[0].camera()).eye; }
};

TEST_CASE("the eye goes back as far as the picture's shape needs, and never forwards") {
  KeptInView page;
  CHECK(page.eye() == about(0, 0, 2 / 0.95));
  page.resize(150, 300);
  CHECK(page.eye() == about(0, 0, 4 / 0.95));
  page.resize(900, 300);
  CHECK(page.eye() == about(0, 0, 1));
  CHECK(KeptInView("", "false").eye() == about(0, 0, 1));
}

TEST_CASE("the user can still zoom in on a scene that is kept in view") {
  KeptInView page;
  page.key("+");
  CHECK(page.eye() == about(0, 0, 1 / 0.95));
}

TEST_CASE("the eye allows for the whole of a motion, and so stays still") {
  // A circle or a ball of radius 2 touches the frustum's side where the side is a tangent.
  const double tangent = 2 / std::sin(std::atan(0.95));
  for (const auto& each : std::vector<std::pair<std::string, double>>{
           {R"("tumble": {"rate": 50, "axis": "z"},)", 2 / 0.95},
           {R"("tumble": {"rate": 50, "axis": "y"},)", tangent},
           {R"("spin": [10, 20, 30],)", tangent},
           {R"("bounce": {"from": 3, "floor": -5},)", 5 / 0.95}}) {
    CAPTURE(each.first);
    KeptInView page(each.first);
    for (const double seconds : {0.0, 0.4, 2.3}) {
      page.seek(seconds);
      CHECK(page.eye() == about(0, 0, each.second));
    }
  }
}

TEST_CASE("when the tumble changes its axis, the eye glides and does not jump") {
  KeptInView page(R"("tumble": {"rate": 50, "axis": "z"},)");
  page.view().animator.steering(page.object("It")).change(0, {.axis = 1});
  float before = 2 / 0.95F;
  for (int frame = 0; frame < 60; ++frame) {
    page.seek(frame / 60.0);
    CHECK(page.eye().z == about(before).within(0.06));
    before = page.eye().z;
  }
  CHECK(before == about(2 / std::sin(std::atan(0.95))));
}

}  // namespace
}  // namespace glassbox
