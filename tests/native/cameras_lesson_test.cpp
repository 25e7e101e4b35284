// What each step of the cameras lesson teaches, held to the maths.
#include <doctest/doctest.h>

#include "support/pixel.h"

namespace glassbox {
namespace {

// A step of the lesson, in a picture of the usual shape.
struct CamerasStep : TestView {
  explicit CamerasStep(std::string_view step) : TestView("cameras", step) { resize(700, 500); }

  // Plays the prediction, whose answer the test goes on to bear out.
  void reveal(const std::string& answer) {
    CHECK(describe()["prediction"]["answer"].text() == answer);
    run("showPrediction");
  }
  void dragTo(std::string_view control, glm::vec3 world, std::string_view camera = "camera") {
    drag(knob(control, camera), pixelOf(world, camera));
  }
  Viewport lens(std::string_view name) {
    return view().layout(view().placements()).find(name)->viewport;
  }
  Pixel at(glm::vec3 world, std::string_view camera = "camera") {
    return {*this, pixelOf(world, camera)};
  }
  // How many pixels long a step from that place is.
  float span(glm::vec3 from, glm::vec3 step, std::string_view camera) {
    return glm::distance(pixelOf(from, camera), pixelOf(from + step, camera));
  }
};

TEST_CASE("cameras/look-at: two cross products make the camera's own axes") {
  CamerasStep page("look-at");
  const auto axis = [&page](std::string_view name) {
    return glm::normalize(page.mark(name)[1] - page.mark(name)[0]);
  };
  const glm::vec3 level = glm::normalize(glm::vec3(0.2, 0, 2.6));
  CHECK(axis("z") == about(glm::normalize(glm::vec3(-2.6, 1.2, 0.2))));
  CHECK(axis("x") == about(level));

  page.dragTo("eye", {-2, 2, 0.2}, "World");
  page.dragTo("target", {1, 0.5, 0.2}, "World");
  CHECK(axis("z") == about(glm::normalize(glm::vec3(-2, 1, 0))));
  CHECK(axis("x") == about(0, 0, 1));
  CHECK(axis("y") == about(glm::normalize(glm::vec3(1, 2, 0))));
  CHECK(glm::mat3(page.lens("Eye").eyeFromWorld()) * axis("y") == about(0, 1, 0));

  for (const auto& [stage, hidden] : {std::pair("z", 3), {"then x", 1}, {"then y", 0}}) {
    page.set("Build", stage);
    const std::vector<Mark>& marks = page.view().scene().marks;
    CHECK(std::count_if(marks.begin(), marks.end(),
                        [](const Mark& each) { return !each.visible; }) == hidden);
  }

  page.reveal("x");
  CHECK(axis("x") == about(level));
  CHECK(axis("y") == about(0, 1, 0));
}

TEST_CASE("cameras/view: the rows are the camera's axes, and the world moves the opposite way") {
  CamerasStep page("view");
  page.dragTo("eye", {0, 1.2, 1.6}, "World space");
  CHECK(page.rows("The view matrix")[1] == Texts{"0.00", "0.80", "−0.60", "0.00"});
  CHECK(page.rows("The view matrix")[2] == Texts{"0.00", "0.60", "0.80", "−2.00"});
  // So the lawn at (0, 0, 1.4) is drawn at 1.4 (0, -0.6, 0.8) + (0, 0, -2).
  CHECK(page.at({0, -0.84, -0.88}, "Eye space").varyings["vNormal"] == about(0, 1, 0));

  page.reveal("(0, 0, −2.5)");
  CHECK(page.lens("Lens").eyeFromWorld()[3] == about(0, 0, -2.5, 1));
}

TEST_CASE("cameras/perspective: the image is the height over the distance") {
  CamerasStep page("perspective");
  CHECK(page.mark("Image top")[0] == about(0, 0.6, -1));
  CHECK(page.at({0.08, 0.16, -1}).color.g > 0.4F);
  page.dragTo("Place z", {0, 0, -2});
  CHECK(page.mark("Image top")[0] == about(0, 0.9, -1));
  page.dragTo("Height y", {0, 1.2, -2});
  CHECK(page.mark("Image top")[0] == about(0, 0.6, -1));

  page.reveal("0.15");
  CHECK(page.mark("Image top")[0] == about(0, 0.45, -1));
}

TEST_CASE("cameras/orthographic: without the divide, distance does not change size") {
  CamerasStep page("orthographic");
  CHECK(page.rows("Perspective")[3] == Texts{"0.00", "0.00", "−1.00", "0.00"});
  CHECK(page.rows("Orthographic")[3] == Texts{"0.00", "0.00", "0.00", "1.00"});
  const auto widthOfBall = [&page](std::string_view camera) {
    return page.span(page.placement("Ball").worldFromModel[3], {0.5, 0, 0}, camera);
  };
  const float flat = widthOfBall("Orthographic");
  const float close = widthOfBall("Perspective");
  page.dragTo("Ball z", {0, 0, -2 + 0.35}, "Perspective");
  CHECK(page.control("Ball z")["value"].number() == about(-2.0));
  CHECK(widthOfBall("Orthographic") == about(flat).within(0.01));
  // The ball's offset from the eye, along the line of sight (0, -2.4, -4.4).
  const double ratio = (2.45 * 2.4 + 3.4 * 4.4) / (2.45 * 2.4 + 6.4 * 4.4);
  CHECK(widthOfBall("Perspective") / close == about(ratio));

  const glm::vec2 corner = page.pixelOf({1, 0, 2}, "Orthographic");
  const float atTarget = page.span({0, 0.3, 0}, {1, 0, 0}, "Perspective");
  page.reveal("Nothing");
  CHECK(page.pixelOf({1, 0, 2}, "Orthographic") == about(corner).within(0.01));
  CHECK(page.span({0, 0.3, 0}, {1, 0, 0}, "Perspective") / atTarget == about(0.5));
}

TEST_CASE("cameras/cube: the frustum's corners become the cube's, and z becomes 2 + 3 / z") {
  CamerasStep page("cube");
  CHECK(page.rows("The projection matrix")[2] == Texts{"0.00", "0.00", "−2.00", "−3.00"});
  for (const auto& [plane, z] : {std::pair("Near", -1.0), {"Far", 1.0}}) {
    const glm::vec4 clip = page.lens("Lens").clipFromWorld(page.mark(plane)[2]);
    CHECK(glm::vec3(clip) / clip.w == about(1, 1, z));
  }
  // The matrices above Outline multiply to the blend in cube.vert, so the marks follow the shapes.
  page.set("Squeeze", 0.5);
  page.set("Ball z", -2.8);
  CHECK(page.at(page.mark("Grip")[0]).object == "Ball");

  // The figure draws the cube's z at -1.5 - z.
  page.dragTo("Squeeze", {-1, 1, -2.5});
  CHECK(page.mark("Near")[2] == about(1, 1, -0.5));
  CHECK(page.mark("Far")[2] == about(1, 1, -2.5));
  page.dragTo("Ball z", {0, 0.2, -2.3});
  CHECK(page.rows("The ball's centre")[3][1] == "(0.00, 0.20, 0.80)");

  page.reveal("Three quarters of the way");
  CHECK(page.rows("The ball's centre")[3][1] == "(0.00, 0.25, 0.50)");
  CHECK(page.at({0, 0.3, -2}).object == "Ball");
  CHECK(page.at({0, 0.3, -1.5}).object.empty());
}

TEST_CASE("cameras/clipping: the near plane opens the ball, and adds no cap") {
  CamerasStep page("clipping");
  // The ball has radius 0.42 and is 2 away. Only its far side has normals along -z.
  const auto middle = [&page] { return page.at({0, 0, -2}, "Eye"); };
  CHECK(middle().varyings["vNormal"].z < -0.9F);
  const auto isFrontGrey = [&page] {
    const glm::vec3 color = page.at({0.15, 0, -1.61}, "World").color;
    return color.b > color.r;
  };
  CHECK(isFrontGrey());

  // Each handle is half way along the bottom edge of its plane.
  const auto edge = [](float distance) {
    return distance * glm::vec3(0, -std::tan(glm::radians(16.0F)), -1);
  };
  page.dragTo("Near", edge(1.2F), "World");
  CHECK(page.control("Near")["value"].number() == about(1.2));
  CHECK(middle().varyings["vNormal"].z > 0.9F);
  CHECK_FALSE(isFrontGrey());

  page.reveal("The house behind");
  CHECK(middle().object == "Garden");
  page.dragTo("Far", edge(3.2F), "World");
  CHECK(middle().object.empty());
}

TEST_CASE("cameras/depth: depth goes as 1 / d, so most of its values lie near the eye") {
  CamerasStep page("depth");
  // With near 1 and far 10, it is (1 - 1 / d) / 0.9.
  for (const auto& [d, depth] :
       {std::pair(2, "0.5556"), {4, "0.8333"}, {6, "0.9259"}, {8, "0.9722"}}) {
    page.dragTo("z of P", {0, 0, -d});
    CHECK(page.rows("P, before rounding")[4][1] == depth);
  }
  // The graph is 6 high. At d = 2.5 the depth is 10 / 15.
  CHECK(page.at({0, 3.9, -2.5}).object == "Graph");
  CHECK(page.at({0, 4.1, -2.5}).object.empty());
  page.dragTo("Near", {0, 0, -3});
  CHECK(page.at({0, 0.5, -2.5}).object.empty());

  page.reveal("About 0.2");
  const glm::vec4 clip = page.lens("Lens").clipFromWorld({0, 0, -1 / 5.05});
  CHECK(clip.z / clip.w == about(0.0));
}

TEST_CASE("cameras/z-fighting: the near plane mends it, and the far plane does not") {
  CamerasStep page("z-fighting");
  const auto shareShown = [&page](std::string_view poster) {
    constexpr int samples = 24;
    const glm::mat4 worldFromPoster = page.placement(poster).worldFromModel;
    int shown = 0;
    for (int i = 0; i < samples; ++i) {
      const float along = 0.8F * static_cast<float>(i) / samples - 0.4F;
      shown += page.at(worldFromPoster * glm::vec4(along, -along, 0, 1)).object == poster ? 1 : 0;
    }
    return static_cast<double>(shown) / samples;
  };
  // Each step in the text's table is one of the 65,535.
  const glm::mat4 clipFromEye = page.lens("camera").clipFromEye();
  const auto storedAt = [&clipFromEye](double d) {
    const glm::dvec4 clip = glm::dmat4(clipFromEye) * glm::dvec4(0, 0, -d, 1);
    return 65535 * (clip.z / clip.w + 1) / 2;
  };
  for (const auto& [d, step] : {std::pair(4.4, 0.015), {7.5, 0.043}, {11.0, 0.092}})
    CHECK(storedAt(d + step) - storedAt(d) == about(1.0).within(0.02));

  // A poster wins where a step falls in the gap, so its share is about the gap over the step.
  CHECK(shareShown("Poster 1") == 1);
  CHECK(shareShown("Poster 2") == about(0.02 / 0.043).within(0.2));
  CHECK(shareShown("Poster 3") == about(0.02 / 0.092).within(0.2));

  page.reveal("They are just as bad");
  CHECK(shareShown("Poster 2") == about(0.02 / 0.043).within(0.2));
  page.set("Near", 0.2);
  CHECK(shareShown("Poster 3") == 1);
  page.dragTo("Sign z", {0.75, 0, -6});
  CHECK(page.control("Sign z")["value"].number() == about(-6.0));
}

TEST_CASE("cameras/viewport: the projection undoes the viewport's stretch, if it knows the shape") {
  CamerasStep page("viewport");
  const auto widthOverHeight = [&page] {
    const glm::vec3 target(0, 0.55, 0);
    const glm::vec3 up = glm::transpose(page.lens("Viewport").eyeFromWorld())[1];
    return page.span(target, {1, 0, 0}, "Viewport") / page.span(target, up, "Viewport");
  };
  CHECK(widthOverHeight() == about(1.0));
  page.drag(page.knob("Size"), page.knob("Size") + glm::vec2(-0.28 * 700, 0.25 * 500));
  CHECK(page.lens("Viewport").size() == about(420, 300).within(0.01));
  CHECK(widthOverHeight() == about(1.0));
  // The field of view is 20 degrees, so s = 1 / tan 10 = 5.67.
  CHECK(page.rows("The projection matrix")[0][0] == "4.05");
  CHECK(page.rows("The projection matrix")[1][1] == "5.67");

  page.reveal("It becomes tall and thin");
  CHECK(widthOverHeight() == about(0.4 * 700 / (0.85 * 500) / 1.5));
  page.set("Aspect", "Width / height");
  CHECK(widthOverHeight() == about(1.0));
}

}  // namespace
}  // namespace glassbox
