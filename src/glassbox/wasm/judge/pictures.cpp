#include "glassbox/wasm/judge/pictures.h"

#include "glassbox/base/json_numbers.h"

namespace glassbox::exercise {
namespace {

// Four bytes to a pixel, and the top row first.
void append(const Picture& picture, std::vector<std::uint8_t>& bytes) {
  for (int y = picture.size.y; y-- > 0;) {
    for (int x = 0; x < picture.size.x; ++x) {
      const glm::u8vec3 color = picture.at({x, y});
      bytes.insert(bytes.end(), {color.r, color.g, color.b, 255});
    }
  }
}

// A dim, grey target, lit up where the answer differs. Even a small difference is easy to see.
Picture differenceOf(const Picture& target, const Picture& answer,
                     const std::vector<glm::ivec2>& pixels) {
  Picture shown = target;
  for (glm::u8vec3& color : shown.colors)
    color = glm::u8vec3(20 + (color.r + color.g + color.b) / 14);
  for (const glm::ivec2 pixel : pixels) {
    const float amount =
        std::sqrt(static_cast<float>(distance(target.at(pixel), answer.at(pixel))) / 255);
    shown.colors[pixel.y * shown.size.x + pixel.x] =
        glm::mix(glm::vec3(170, 40, 110), glm::vec3(255, 150, 210), amount);
  }
  return shown;
}

bool hasCheckUpTo(const Exercise& exercise, NamedCheck::Type last) {
  return exercise.checks.empty() ||
         std::any_of(exercise.checks.begin(), exercise.checks.end(),
                     [last](const NamedCheck& each) { return each.type <= last; });
}

// The one that was asked for if it has a picture, or else the first that has.
std::optional<int> trialWithPicture(const ProgramStage& program, const Json& asked) {
  std::optional<int> found;
  for (int trial = 0; trial < program.trials(); ++trial) {
    if (program.tried(trial)["time"].isNumber() && (!found || trial == whole(asked["trial"])))
      found = trial;
  }
  return found;
}

// When a program's view shows the same picture. Null if its clock alone cannot take it there.
Json timeOf(const Session& session, const Json& asked) {
  const std::optional<int> trial =
      session.program ? trialWithPicture(*session.program, asked) : std::nullopt;
  return trial && !session.program->followsInput(*trial) ? session.program->tried(*trial)["time"]
                                                         : Json();
}

Json describePictures(Session& session, const Json& asked, const Observation& target,
                      const Observation& answer) {
  const glm::ivec2 size = target.picture.size;
  if (size.x == 0) return JsonObject().add("pictures", Json());
  const auto fitted = [size](const Picture& picture) {
    return picture.size == size
               ? picture
               : Picture{size, std::vector(std::size_t{1} * size.x * size.y, glm::u8vec3(0))};
  };
  const Exercise& exercise = session.submission->exercise;
  const bool byCoverage = !hasCheckUpTo(exercise, NamedCheck::Type::SamePicture);
  const Picture& wanted = byCoverage ? target.coverage : target.picture;
  const Picture given = fitted(byCoverage ? answer.coverage : answer.picture);
  const std::vector<glm::ivec2> pixels = differences(wanted, given);
  session.bytes.clear();
  append(target.picture, session.bytes);
  append(fitted(answer.picture), session.bytes);
  append(differenceOf(wanted, given, pixels), session.bytes);

  // Step needs a pixel that the answer has drawn.
  std::vector<glm::ivec2> drawn = pixels;
  const Picture coverage = fitted(answer.coverage);
  std::erase_if(drawn, [&coverage](glm::ivec2 each) { return coverage.at(each).r == 0; });
  const glm::ivec2 pixel = mostTelling(wanted, given, drawn);
  return JsonObject().add(
      "pictures", JsonObject()
                      .add("bytes", bytesAt(session.bytes.data(), session.bytes.size()))
                      .add("size", wholes({&size.x, 2}))
                      .add("mustMatch", hasCheckUpTo(exercise, NamedCheck::Type::NoMissingPixels))
                      .add("differing", static_cast<int>(pixels.size()))
                      .add("time", timeOf(session, asked))
                      .add("pixel", drawn.empty() ? Json() : wholes({&pixel.x, 2})));
}

// With no number, a scene is drawn as its view has it now, and a program as it first draws.
std::optional<Sample> sampleOf(Session& session, const Json& scene, const Json& asked) {
  const glm::ivec2 size =
      glm::clamp(glm::ivec2(whole(asked["width"]), whole(asked["height"])), 1, 4096);
  if (ProgramStage* program = session.program.get()) {
    const std::optional<int> trial = trialWithPicture(*program, asked);
    if (!trial) return Sample();
    return asked["isForView"].flag() ? program->sampleIn(scene, *trial, size)
                                     : program->sample(scene, *trial);
  }
  SceneStage& stage = *session.seeded;
  Trial trial{session.given["state"], session.given["settings"]};
  if (asked["trial"].isNumber())
    trial = stage.trial(std::clamp(whole(asked["trial"]), 0, stage.trials() - 1));
  trial.size = size;
  return stage.sampleIn(scene, trial);
}

}  // namespace

Json beginPictures(const Request& request) {
  Session& session = request.session();
  using Observers = std::array<std::optional<Observer>, 2>;
  session.job = [&session, &caches = request.judgeModule.caches, asked = request.command,
                 observers = std::make_shared<Observers>(),
                 done = 0](std::int64_t& work) mutable -> Json {
    const Submission& given = *session.submission;
    for (; done < 2; ++done) {
      std::optional<Observer>& observer = observers->at(done);
      if (!observer) {
        std::optional<Sample> sample =
            sampleOf(session, done == 0 ? given.solution : given.answer, asked);
        if (!sample) return {};
        observer.emplace(std::move(*sample), caches, Attention{given.judgesOverlays()});
      }
      if (!observer->advance(work)) return {};
    }
    return describePictures(session, asked, observers->at(0)->seen, observers->at(1)->seen);
  };
  return {};
}

}  // namespace glassbox::exercise
