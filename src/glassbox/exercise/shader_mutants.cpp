#include "glassbox/exercise/shader_mutants.h"

#include <algorithm>
#include <map>

#include "glassbox/base/text.h"
#include "glassbox/base/wording.h"
#include "glassbox/exercise/mutator.h"
#include "glassbox/glsl/scanner.h"

namespace glassbox::exercise {
namespace {

// So that a very long shader is given up on in good time.
constexpr std::size_t mostMutations = 800;
constexpr std::size_t mostBytes = 4U << 20U;

template <typename Source>
auto& writtenText(Source& source, Origin stage) {
  const bool isVertex = stage == Origin::VertexShader;
  if (source.written) return isVertex ? source.written->vertex : source.written->fragment;
  return isVertex ? source.vertex : source.fragment;
}

// The texts of one stage that `list` draws with and `other` does not, each with a draw's label.
std::map<std::string, std::string> textsOnlyIn(const DrawList& list, const DrawList& other,
                                               Origin stage) {
  std::set<const Program*> seen;
  std::map<std::string, std::string> texts;
  for (const Draw& draw : list.draws) {
    if (draw.program && !draw.isOverlay && seen.insert(draw.program.get()).second)
      texts.emplace(writtenText(draw.program->source, stage), draw.label);
  }
  seen.clear();
  for (const Draw& draw : other.draws) {
    if (draw.program && seen.insert(draw.program.get()).second)
      texts.erase(writtenText(draw.program->source, stage));
  }
  return texts;
}

// How often each token follows each other. Brackets are left out, since a mutation adds its own.
using Bigrams = std::map<std::pair<std::string, std::string>, int>;

Bigrams bigramsOf(std::string_view text) {
  // Between two texts that have little in common, the pairs are mostly noise. What still tells is
  // whether one has a minus sign or a transpose more than the other.
  constexpr int tellingWeight = 10;
  Bigrams counts;
  std::string last;
  for (glsl::Token& token : glsl::scan(text)) {
    if (token.kind == glsl::Token::Kind::LineEnd || token.is("( )")) continue;
    ++counts[{last, token.text}];
    if (token.is("- transpose")) counts[{token.text, ""}] += tellingWeight;
    last = std::move(token.text);
  }
  return counts;
}

int unlikeness(Bigrams a, const Bigrams& b) {
  for (const auto& [pair, count] : b) a[pair] -= count;
  int sum = 0;
  for (const auto& [pair, count] : a) sum += std::abs(count);
  return sum;
}

std::string_view trimmed(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

// One shader of the answer, as its student knows it.
struct StudentsShader {
  ShaderEditor editor;
  std::string text;
  std::string object;
  const std::optional<std::string>& program;
  // Such as " of the vertex shader", if that is not plain.
  std::string of;

  // A program's shader is a string in it.
  int lineInFile(int line) const {
    if (!program || line == 0) return line;
    const std::string_view wanted = trimmed(splitLines(text).at(line - 1));
    const std::size_t at = program->find(wanted);
    if (wanted.empty() || at == std::string::npos || at != program->rfind(wanted)) return 0;
    return 1 + static_cast<int>(std::count(
                   program->begin(), program->begin() + static_cast<std::ptrdiff_t>(at), '\n'));
  }

  // Where it last gives a value to a variable of that name.
  int lineGiving(const std::string& name) const {
    for (NodeId id = editor.tree().size(); --id > 0;) {
      const NodeId variable = editor.variableGiven(id);
      if (variable != glsl::absent && editor.tree().text(variable) == name)
        return editor.lineOf(variable);
    }
    return 0;
  }

  void pointAt(Finding& finding, const std::string& subject, int line) const {
    finding.file = program ? "program" : editor.isVertex() ? "vertex" : "fragment";
    finding.object = object;
    finding.line = subject.empty() ? 0 : lineInFile(line);
    if (finding.line > 0)
      finding.message +=
          " Look at " + asCode(subject) + ", on line " + grouped(finding.line) + of + ".";
  }
};

struct Ranked {
  int unlikeness;
  Mutant mutant;
};

// Those on lines that the other version does not have come first.
std::vector<Mutation> likeliest(const ShaderEditor& editor, const std::string& own,
                                const std::string& other, bool mends) {
  std::vector<Mutation> all = Mutator(editor).all();
  std::erase_if(all, [mends](const Mutation& each) {
    return each.slip ? (mends ? each.ifTakenOut : each.ifPutIn).empty() : mends;
  });
  const std::vector<std::string_view> lines = splitLines(own);
  std::set<std::string_view> shared;
  for (const std::string_view line : splitLines(other)) shared.insert(trimmed(line));
  std::stable_partition(all.begin(), all.end(), [&](const Mutation& each) {
    return !shared.contains(trimmed(lines.at(editor.lineOf(each.edits[0].node) - 1)));
  });
  all.resize(std::min({all.size(), mostMutations, mostBytes / (own.size() + 1)}));
  return all;
}

void addMutants(const StudentsShader& answer, const std::string& solution, Origin stage, bool mends,
                std::vector<Ranked>& found) {
  const auto own = std::make_shared<const std::string>(mends ? answer.text : solution);
  const std::string& other = mends ? solution : answer.text;
  const ShaderEditor editor(*own, stage);
  const Bigrams aim = bigramsOf(other);
  std::set<std::string> made{*own};
  for (const Mutation& each : likeliest(editor, *own, other, mends)) {
    std::string text = editor.with(each.edits);
    if (!made.insert(text).second) continue;
    Finding finding;
    if (each.slip) {
      finding = slipFinding(*each.slip, mends ? each.ifTakenOut : each.ifPutIn);
      answer.pointAt(finding, each.subject,
                     mends ? editor.lineOf(each.edits[0].node) : answer.lineGiving(each.subject));
    }
    // A slip that does just what leaving a term out does is no proof of anything, so those go
    // first.
    const int rank = each.slip ? unlikeness(bigramsOf(text), aim) : -1;
    found.push_back(
        {rank, {std::move(finding), {}, ShaderSwap{stage, own, std::move(text)}, mends}});
  }
}

}  // namespace

std::vector<Mutant> shaderMutants(const DrawList& answer, const DrawList& solution,
                                  const std::optional<std::string>& program) {
  constexpr std::array stages{Origin::VertexShader, Origin::FragmentShader};
  const bool bothDiffer = std::all_of(stages.begin(), stages.end(), [&](Origin stage) {
    return !textsOnlyIn(answer, solution, stage).empty();
  });
  std::vector<Mutant> mutants;
  for (const bool mends : {true, false}) {
    std::vector<Ranked> ranked;
    for (const Origin stage : stages) {
      const std::map<std::string, std::string> solutions = textsOnlyIn(solution, answer, stage);
      const std::string of = !bothDiffer || program ? ""
                             : stage == stages[0]   ? " of the vertex shader"
                                                    : " of the fragment shader";
      for (const auto& [text, object] : textsOnlyIn(answer, solution, stage)) {
        const StudentsShader students{{text, stage}, text, object, program, of};
        for (const auto& [right, label] : solutions) {
          if (solutions.size() == 1 || label == object)
            addMutants(students, right, stage, mends, ranked);
        }
      }
    }
    // Several slips can do the same: `v * m` is `transpose(m) * v`. The one that the student made
    // is the one that best turns one text into the other.
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const Ranked& a, const Ranked& b) { return a.unlikeness < b.unlikeness; });
    for (Ranked& each : ranked) mutants.push_back(std::move(each.mutant));
  }
  return mutants;
}

bool swapShader(DrawList& list, const ShaderSwap& swap) {
  bool isInTarget = false;
  std::map<std::shared_ptr<const Program>, std::shared_ptr<Program>> swapped;
  for (const Pass& pass : list.passes) {
    for (int i = pass.draws.first; i < pass.draws.first + pass.draws.count; ++i) {
      std::shared_ptr<const Program>& program = list.draws[i].program;
      if (!program || writtenText(program->source, swap.stage) != *swap.from) continue;
      std::shared_ptr<Program>& changed = swapped[program];
      if (!changed) {
        changed = std::make_shared<Program>(*program);
        writtenText(changed->source, swap.stage) = swap.to;
      }
      program = changed;
      isInTarget |= !pass.target.isCanvas() || pass.copy;
    }
  }
  return isInTarget;
}

}  // namespace glassbox::exercise
