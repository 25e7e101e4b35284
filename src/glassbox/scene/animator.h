#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "glassbox/scene/object.h"
#include "glassbox/scene/steering.h"

namespace glassbox {

// The range of an object's motions and its parents', in world space. A camera that has to keep the
// object in view makes room for all of it.
struct Sweep {
  // It turns about the line through `pivot` along `axis`. With a zero axis, about any such line.
  std::optional<glm::vec3> pivot;
  glm::vec3 axis{0};
  // The moves that would take it to the two ends of its bounce.
  glm::vec3 toTop{0};
  glm::vec3 toFloor{0};
};

// Where an object is at one moment.
struct Placement {
  const Object* object;
  Pose3 pose;
  glm::mat4 worldFromModel;
  std::optional<BounceState> bounce;
  Sweep sweep{};
  // How many parents it has above it, and where the nearest of those is.
  int depth = 0;
  glm::mat4 worldFromParent{1};
  // False if it is hidden, or one of its parents is.
  bool isVisible = true;

  glm::mat4 parentFromLocal() const {
    return object->parentFromLocal(pose, object->turn ? object->turn->at : 0);
  }

  // Where one of its instances is. If it has no such instance, that is where it is itself.
  Placement ofInstance(int instance) const {
    Placement copy = *this;
    if (object->instances && instance >= 0 && instance < object->instances->count())
      copy.worldFromModel *= object->instances->matrices[instance];
    return copy;
  }

  // Calls `each` with the matrix of every instance, or of the object itself if it has none.
  template <typename Each>
  void forEachCopy(Each each) const {
    if (!object->instances) return each(worldFromModel);
    for (const glm::mat4& matrix : object->instances->matrices) each(worldFromModel * matrix);
  }
};

// Works out where 3D objects are from the time and from what the user has done. It knows objects by
// name, so it carries on when a control rebuilds the scene.
class Animator {
 public:
  // Parents first, in drawing order.
  std::vector<Placement> place(const std::vector<Object>& objects, double seconds);
  // The same, but worked out only if something has changed. `version` tells one list of objects
  // from another. It lasts until the next call.
  const std::vector<Placement>& placed(const std::vector<Object>& objects, int version,
                                       double seconds);

  // Whether this one object moves as the clock runs on from `seconds`.
  bool moves(const Object& object, double seconds) const;

  Switches switches(const Object& object, double seconds) const;
  Steering& steering(const Object& object);
  const std::map<std::string, Steering>& steerings() const { return steerings_; }
  void forgetAfter(double seconds);

 private:
  // `parent` is null at the top of the tree.
  void place(const Object& object, double seconds, const Placement* parent,
             std::vector<Placement>& out);
  void move(Placement& placement, double seconds);
  BouncePlayer& player(const std::string& name, const Bounce& bounce);

  std::map<std::string, Steering> steerings_;
  std::map<std::string, BouncePlayer> players_;
  std::vector<Placement> placed_;
  // The version and the time that those are for.
  std::optional<std::pair<int, double>> placedAt_;
};

}  // namespace glassbox
