#pragma once

#include <limits>

#include <set>
#include "glassbox/inspect/evidence.h"
#include "glassbox/inspect/pixel_history.h"

// "Why can't I see it?" This finds the objects that make no difference to the picture.
namespace glassbox::inspect {

// A Survey shows where each object may be seen. One pixel there that it really changes proves that
// it is, and nearly always the first that is tried does. Only the rest have all their pixels
// shaded.
class InvisibleSearch {
 public:
  // With any `names`, no other object is looked at. Evidence is gathered for the first `limit`.
  InvisibleSearch(Frame& frame, const std::vector<std::string>& names,
                  int limit = std::numeric_limits<int>::max());

  bool advance(std::int64_t& work);

  std::vector<Invisible> found;
  // How many there are past the limit, and how many could not be judged because a shader did not
  // end.
  int more = 0;
  int unknown = 0;

 private:
  enum class Phase { Survey, FewPixels, AllPixels, Evidence };

  struct Suspect {
    int object;
    // One of its fragments that reaches the picture, but makes no difference to it.
    std::optional<Fragment> faint{};
    bool shows = false;
    bool wasStopped = false;
  };

  template <typename Each>
  void forEachPlace(int object, int stride, Each each) const;
  void shareSightings();
  void noteStopped(const std::vector<int>& draws);
  void beginFewPixels();
  void listAllPixels();
  void beginNextPixels();
  bool judgePixels(std::int64_t& work);
  bool gatherEvidence(std::int64_t& work);

  Frame& frame_;
  int limit_;
  Phase phase_ = Phase::Survey;
  Survey survey_;
  std::vector<Suspect> suspects_;
  std::set<std::string_view> reported_;
  // For each object: its place among the suspects, or -1.
  std::vector<int> suspectOf_;

  // Those that wait to be shaded, those that are being, and how many of these have been judged.
  std::vector<glm::ivec2> waiting_;
  std::vector<glm::ivec2> pixels_;
  std::size_t judged_ = 0;
  std::optional<History> history_;
  bool isShaded_ = false;

  std::size_t nextSuspect_ = 0;
  std::optional<EvidenceSearch> evidence_;
};

}  // namespace glassbox::inspect
