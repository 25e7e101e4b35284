// What each step of the transforms lesson teaches, held to the maths.
#include <doctest/doctest.h>

#include <array>

#include "glassbox/math/transform.h"
#include "support/pixel.h"

namespace glassbox {
namespace {

// A step of the lesson, in a picture of the usual shape.
struct TransformsStep : TestView {
  explicit TransformsStep(std::string_view step) : TestView("transforms", step) {
    resize(700, 500);
  }

  // Plays the prediction, and gives the answer that the test goes on to bear out.
  std::string reveal() {
    run("showPrediction");
    return describe()["prediction"]["answer"].text();
  }
  void dragTo(std::string_view control, glm::vec3 world) { drag(knob(control), pixelOf(world)); }
  double value(std::string_view name) { return control(name)["value"].number(); }
  glm::vec3 column(std::string_view name, int i) { return placement(name).worldFromModel[i]; }
  glm::vec3 arrow(std::string_view name) { return mark(name)[1] - mark(name)[0]; }
  bool areAlike(std::string_view a, std::string_view b) {
    return isNear(column(a, 0), column(b, 0)) && isNear(column(a, 1), column(b, 1));
  }
};

TEST_CASE("transforms/columns: a point is the same mixture of the moved axes") {
  TransformsStep page("columns");
  CHECK(page.mark("P")[0] == about(0.5 * 1.4 - 0.4, 0.5 * 0.4 + 1.4, 0));
  page.dragTo("x", {0.5, 0, 0});
  page.dragTo("y", {0, 1, 0});
  CHECK(page.column("House", 0) == about(0.5, 0, 0));
  CHECK(page.column("House", 1) == about(0, 1, 0));
  CHECK(page.mark("P")[0] == about(0.25, 1, 0));

  CHECK(page.reveal() == "It makes a quarter turn anticlockwise");
  // A quarter turn takes (u, v) to (-v, u). The window was at (0.68, 0.26).
  CHECK(page.mark("P")[0] == about(-1, 0.5, 0));
  CHECK(Pixel(page, page.pixelOf({-0.26, 0.68, 0})).object == "Window");
}

TEST_CASE("transforms/shear: the determinant is the signed area, which a shear keeps") {
  TransformsStep page("shear");
  CHECK(page.rows("Its determinant")[0][0] == "1.00");
  page.dragTo("y", {-0.1, 1, 0});
  CHECK(page.column("House", 1) == about(-0.1, 1, 0));
  CHECK(page.rows("Its determinant")[0][0] == "1.00");
  page.dragTo("x", {1.1, 0.3, 0});
  CHECK(page.rows("Its determinant")[0][0] == "1.13");  // 1.1 * 1 + 0.1 * 0.3
  page.dragTo("x", {1, 0, 0});
  page.dragTo("y", {0.5, 0, 0});
  CHECK(page.rows("Its determinant")[0][1] == "flattened");

  CHECK(page.reveal() == "−0.5");
  CHECK(page.rows("Its determinant")[0] == Texts{"−0.50", "mirrored"});
}

TEST_CASE("transforms/columns and shear: no drag takes the house out of the picture") {
  const std::array<glm::vec2, 4> corners{{{0, 0}, {700, 0}, {0, 500}, {700, 500}}};
  for (const std::string_view step : {"columns", "shear"}) {
    for (const glm::vec2 corner : corners) {
      TransformsStep page(step);
      page.drag(page.knob("x"), corner);
      page.drag(page.knob("y"), corner);
      const glm::vec2 furthest = page.pixelOf(page.column("House", 0) + page.column("House", 1));
      CHECK(furthest == glm::clamp(furthest, corners.front(), corners.back()));
    }
  }
}

TEST_CASE("transforms/translation: the last column moves points and not directions") {
  TransformsStep page("translation");
  CHECK(page.mark("P")[0] == about(1 + 1.3, 0.5 + 0.4, 0));
  CHECK(page.arrow("d") == about(0.5, 0.5, 0));
  page.dragTo("t", {0, 0, 0});
  CHECK(page.placement("House").worldFromModel == glm::mat4(1));

  CHECK(page.reveal() == "Those of P");
  CHECK(page.mark("P")[0] == about(1.5, 1.4, 0));
  CHECK(page.arrow("d") == about(0.5, 0.5, 0));
}

TEST_CASE("transforms/order: two quarter turns do not commute, but two half turns do") {
  TransformsStep page("order");
  CHECK(page.column("x first", 0) == about(0, 0, -1));
  CHECK(page.column("y first", 0) == about(0, 1, 0));
  // Each dial has radius 0.35, and is 1.35 along its axis.
  page.dragTo("α, about x", {1.35, 0.35, 0});
  CHECK(page.value("α, about x") == 0);
  CHECK(page.areAlike("x first", "y first"));
  page.dragTo("β, about y", {0, 1.35, 0.35});
  CHECK(page.value("β, about y") == 0);
  CHECK(page.column("y first", 0) == about(1, 0, 0));

  CHECK(page.reveal() == "They are exactly alike");
  CHECK(page.areAlike("x first", "y first"));
  CHECK(page.column("x first", 0) == about(-1, 0, 0));
}

TEST_CASE("transforms/pivot: the pivot stays still, and the last column is p - Rp") {
  TransformsStep page("pivot");
  const glm::vec3 pivot(-0.7, 0, 0);
  CHECK(isNear(transformPoint(page.placement("Door").worldFromModel, pivot), pivot));
  page.dragTo("Turn θ", {-0.7, 2, -1.4});
  CHECK(page.value("Turn θ") == 90);
  CHECK(page.arrow("t") == about(-0.7, 0, -0.7));
  page.dragTo("Pivot x", {0, 0, 0});
  CHECK(page.arrow("t") == about(0, 0, 0));

  CHECK(page.reveal() == "−1.4");
  CHECK(page.column("Door", 3) == about(-1.4, 0, 0));
}

TEST_CASE("transforms/gimbal: at a pitch of 90 degrees, only yaw + roll counts") {
  TransformsStep page("gimbal");
  CHECK(page.rows("Angle between the axles")[0][1] == "65°");
  page.dragTo("Yaw", {0, 0, 1.65});
  CHECK(page.value("Yaw") == 0);
  page.dragTo("Pitch", {1.4, 0, 0});
  CHECK(page.value("Pitch") == 0);
  page.set("Yaw", 90);
  page.dragTo("Roll", {0, 1.15, 0});
  CHECK(page.value("Roll") == 0);

  CHECK(page.reveal() == "The same thing as each other");
  CHECK(page.rows("Angle between the axles")[0][1] == "0°");
  for (const int yaw : {0, 40, 90}) {
    page.set("Yaw", yaw);
    page.set("Roll", 90 - yaw);
    CHECK(page.column("Aeroplane", 0) == about(0, 1, 0));
    CHECK(page.column("Aeroplane", 2) == about(1, 0, 0));
  }
}

TEST_CASE("transforms/slerp: one axis and a steady speed, where blended angles have neither") {
  TransformsStep page("slerp");
  for (const int degrees : {30, 60, 90, 120}) {
    const float angle = glm::radians(static_cast<float>(degrees));
    const glm::vec3 nose(std::cos(angle), 0, std::sin(angle));
    page.drag(page.knob("t"), page.pixelOf(1.1F * nose, "Slerp"));
    CHECK(page.value("t") == about(degrees / 120.0));
    CHECK(page.column("By slerp", 0) == about(nose));
    CHECK(page.rows("Slerp")[1][1] == "(0.00, −1.00, 0.00)");
  }
  CHECK(page.areAlike("By slerp", "By angles"));

  CHECK(page.reveal() == "More than the whole 120°");
  CHECK(page.rows("Slerp")[2][1] == "60°");
  // For the angles (90, -30, 90), the quaternion's w is (cos 15 - sin 15) / 2 = cos(138.6 / 2).
  CHECK(page.rows("Blend the angles")[2][1] == "139°");
}

TEST_CASE("transforms/normals: only the inverse transpose keeps the right angle") {
  TransformsStep page("normals");
  const glm::vec3 upright = glm::normalize(glm::vec3(0.5, 1, 0));
  const glm::vec3 leaning = glm::normalize(glm::vec3(2, 1, 0));
  CHECK(page.arrow("Nn") == about(upright));
  CHECK(page.arrow("Mn") == about(leaning));
  CHECK(glm::dot(page.arrow("Nn"), page.arrow("t")) == about(0.0));
  CHECK(glm::dot(page.arrow("Mn"), page.arrow("t")) == about(0.6));  // cos 53

  // Before the stretch, this point and its normal were both (0.6, 0, 0.8).
  const auto shaded = [&page] {
    return glm::normalize(Pixel(page, page.pixelOf({1.2, 0, 0.8})).varyings.at("vNormal"));
  };
  CHECK(isNear(shaded(), glm::normalize(glm::vec3(0.3, 0, 0.8)), 0.02F));
  page.set("Light it with", "Mn");
  CHECK(isNear(shaded(), glm::normalize(glm::vec3(1.2, 0, 0.8)), 0.02F));

  page.dragTo("Stretch", {-1, 0, 0});
  page.dragTo("Place", {0.5, 0.866, 0});
  CHECK(page.arrow("Mn") == about(0.5, 0.866, 0));
  CHECK(page.arrow("Nn") == about(0.5, 0.866, 0));

  CHECK(page.reveal() == "They agree");
  CHECK(page.arrow("Mn") == about(0, 1, 0));
  CHECK(page.arrow("Nn") == about(0, 1, 0));
}

TEST_CASE("transforms/arm: a joint moves all that is beyond it, and the ball is within reach") {
  TransformsStep page("arm");
  // A link that has turned anticlockwise from upright.
  const auto link = [](float length, float degrees) {
    return length * glm::vec3(-std::sin(glm::radians(degrees)), std::cos(glm::radians(degrees)), 0);
  };
  const glm::vec3 shoulder(0, 0.6, 0);
  const glm::vec3 elbow = shoulder + link(1.5F, -40);
  const glm::vec3 wrist = elbow + link(1.2F, -118);
  page.dragTo("Turn shoulder", shoulder + link(1.05F, -40));
  page.dragTo("Turn elbow", elbow + link(0.8F, -118));
  page.dragTo("Turn wrist", wrist + link(0.55F, -160));
  CHECK(page.column("Elbow", 3) == about(elbow));
  CHECK(page.mark("Grip")[0] == about(wrist + link(0.55F, -160)).within(0.01));
  CHECK(page.column("Ball", 3) == about(2.2, 0.85, 0));
  CHECK(isNear(page.mark("Grip")[0], page.column("Ball", 3), 0.2F));
  page.dragTo("Turn base", {0.32, 0.16, 0.554});
  CHECK(page.value("Turn base") == 30);

  CHECK(page.reveal() == "It moves, but points the same way");
  CHECK(page.column("Wrist", 1) == about(link(1, -10 - 70 - 50)));
  CHECK(page.column("Wrist", 3) == about(shoulder + link(1.5F, 15) + link(1.2F, -80)));
}

TEST_CASE("transforms and cameras: no handle can be lost, in a narrow picture or a wide one") {
  for (const std::string lesson : {"transforms", "cameras"}) {
    TestView page(lesson, "");
    const Json steps = page.describe()["lesson"]["steps"];
    for (const Json& step : steps.items()) {
      if (step["isExercise"].flag()) continue;
      page.startStep(step["id"]);
      for (const int width : {360, 600}) {
        page.resize(width, 300);
        const std::vector<Knob> knobs = knobsOf(page.view());
        CHECK_FALSE(knobs.empty());
        for (const Knob& knob : knobs) {
          INFO(step["id"].text(), ": ", knob.control, " at width ", width);
          const Json control = page.control(knob.control);
          for (const bool isHigh : {false, true}) {
            if (control["type"].text() == "slider") {
              page.set(knob.control, control[isHigh ? "high" : "low"]);
            } else {
              page.drag(page.knob(knob.control, knob.camera),
                        isHigh ? glm::vec2(width, 0) : glm::vec2(0, 300));
            }
            CHECK(knobsOf(page.view()).size() == knobs.size());
          }
          page.set(knob.control, control["value"]);
          CHECK(page.view().lesson().diagnostics().empty());
        }
      }
    }
  }
}

}  // namespace
}  // namespace glassbox
