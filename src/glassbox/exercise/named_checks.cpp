#include "glassbox/exercise/named_checks.h"

#include <algorithm>

#include "glassbox/base/text.h"
#include "glassbox/base/wording.h"
#include "glassbox/exercise/mesh_checks.h"

namespace glassbox::exercise {
namespace {

using Type = NamedCheck::Type;

std::string wrongCoverage(Type type, const Observation& seen, const Observation& solution) {
  // Each direction is measured with the other's pixels filled in.
  Picture either = solution.coverage;
  if (either.size != seen.coverage.size) return "The picture has another size than the target.";
  for (std::size_t i = 0; i < either.colors.size(); ++i)
    either.colors[i] |= seen.coverage.colors[i];
  if (type != Type::NoMissingPixels && !differences(either, solution.coverage).empty())
    return "Yours covers pixels that the target leaves empty.";
  if (type != Type::NoExtraPixels && !differences(either, seen.coverage).empty())
    return "Yours leaves pixels empty that the target covers.";
  return "";
}

std::string backFaces(const Observation& seen, const std::vector<int>& draws) {
  std::vector<std::string> numbers;
  for (const auto& [draw, primitive] : seen.backFaces) {
    if (std::count(draws.begin(), draws.end(), draw) > 0) numbers.push_back(grouped(primitive));
  }
  if (numbers.empty()) return "";
  if (numbers.size() == 1)
    return "Triangle " + numbers[0] +
           ", counting from 0, shows its back: it is wound the wrong way.";
  return grouped(std::ssize(numbers)) + " triangles show their backs: they are wound the wrong " +
         "way. The first is number " + numbers[0] + ", counting from 0.";
}

std::string wrongMode(const NamedCheck& check, const DrawList& list,
                      const std::vector<int>& draws) {
  for (const int draw : draws) {
    const Mode mode = list.draws[draw].range.mode;
    if (mode != check.mode)
      return concatenated(
          {"It is drawn as `", nameOf(mode), "`, and should be as `", nameOf(check.mode), "`."});
  }
  return "";
}

std::string wrongCount(const NamedCheck& check, std::int64_t count, const char* things) {
  if (count >= check.least && count <= check.most) return "";
  const std::string wanted = check.least == check.most ? grouped(check.least)
                             : count > check.most      ? "at most " + grouped(check.most)
                                                       : "at least " + grouped(check.least);
  return concatenated(
      {"The number of ", things, " is ", grouped(count), ", and should be ", wanted, "."});
}

// Why a check cannot even be made. Its name would then not be true of the answer.
std::string obstacleTo(const NamedCheck& check, const Sample& sample) {
  if (check.type < Type::FrontFaces || check.type == Type::DrawCalls) return "";
  if (drawsOf(sample.list, check.of).empty())
    return check.of.empty() ? "Nothing is drawn." : asCode(check.of) + " is not drawn.";
  if (check.type == Type::FrontFaces || check.type >= Type::UsesMode) return "";
  const std::vector<Triangle> triangles = trianglesOf(sample, check.of);
  if (triangles.empty()) return "No triangle with any area is drawn.";
  if (check.type == Type::WoundOutwards && hasFlatPiece(triangles))
    return "The shape, or a piece of it, is flat. So it has no outside for its faces to turn to.";
  return "";
}

std::string faultOfDraws(const NamedCheck& check, const Observation& seen) {
  const DrawList& list = seen.sample.list;
  const std::vector<int> draws = drawsOf(list, check.of);
  const auto triangles = [&] { return trianglesOf(seen.sample, check.of); };
  std::int64_t vertices = 0;
  for (const int draw : draws) vertices += list.draws[draw].range.count;
  switch (check.type) {
    case Type::FrontFaces:
      return backFaces(seen, draws);
    case Type::EqualEdges:
      return unequalEdges(triangles());
    case Type::Closed:
      return openEdge(triangles());
    case Type::WoundOutwards:
      return inwardFaces(triangles());
    case Type::UvArea:
      return flatUvs(triangles());
    case Type::UsesMode:
      return wrongMode(check, list, draws);
    case Type::DrawCalls:
      return wrongCount(check, std::ssize(draws), "draw calls");
    case Type::Vertices:
      return wrongCount(check, vertices, "vertices drawn");
    case Type::Triangles:
      return wrongCount(check, std::ssize(triangles()), "triangles with any area");
    case Type::Corners:
      return wrongCount(check, cornerCount(triangles()), "corners");
    default:
      return wrongCount(check, faceCount(triangles()), "flat faces");
  }
}

std::string faultOf(const NamedCheck& check, const Observation& seen, const Observation& solution) {
  if (check.type >= Type::FrontFaces) return faultOfDraws(check, seen);
  // By the fill rule, two triangles that share an edge never share a pixel.
  if (check.type == Type::NoOverlap) return seen.overlaps > 2 ? "Some pixels are drawn twice." : "";
  if (check.type != Type::SamePicture) return wrongCoverage(check.type, seen, solution);
  return agrees(seen, solution) ? "" : "Yours differs from the target.";
}

// A shape shows its back when it turns, and its triangles are the same from any side.
bool isMadeOnce(Type type) {
  return type >= Type::FrontFaces && (type < Type::UsesMode || type > Type::Vertices);
}

bool applies(const NamedCheck& check, const Observation& solution, int trial) {
  if (!solution.sample.fault.empty()) return false;
  // A call has no picture.
  if (solution.sample.value) return check.type == Type::SamePicture;
  if (check.isForCallsOnly) return false;
  // A control may change what is counted, in the solution too.
  return trial == 0 || check.type < Type::UsesMode ||
         (obstacleTo(check, solution.sample).empty() && faultOfDraws(check, solution).empty());
}

}  // namespace

std::vector<FailedCheck> failedChecks(std::span<const NamedCheck> checks,
                                      std::span<const Observation> seen,
                                      std::span<const Observation> solution) {
  std::vector<FailedCheck> failed;
  for (const NamedCheck& check : checks) {
    for (int trial = 0; trial < std::ssize(seen); ++trial) {
      if (!applies(check, solution[trial], trial)) continue;
      Finding finding{otherMistake, obstacleTo(check, seen[trial].sample)};
      if (finding.message.empty()) {
        finding = {check.name, faultOf(check, seen[trial], solution[trial])};
        if (!finding.message.empty() && !check.message.empty())
          finding.message.append(" ").append(check.message);
      }
      const bool isNew = std::none_of(failed.begin(), failed.end(), [&](const FailedCheck& each) {
        return each.finding.message == finding.message;
      });
      if (!finding.message.empty() && isNew) failed.push_back({&check, trial, finding});
      if (!finding.message.empty() || isMadeOnce(check.type)) break;
    }
  }
  return failed;
}

}  // namespace glassbox::exercise
