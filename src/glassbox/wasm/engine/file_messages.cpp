#include "glassbox/wasm/engine/file_messages.h"

#include "glassbox/base/json_numbers.h"
#include "glassbox/import/packed_mesh.h"
#include "glassbox/wasm/engine/enum_names.h"

namespace glassbox {

Json describeDiagnostics(const Diagnostics& diagnostics) {
  return listOf(diagnostics, [](const Diagnostic& each) -> Json {
    return JsonObject()
        .add("severity", nameOf(each.severity))
        .add("message", each.message)
        .add("file", each.file)
        .add("line", each.line)
        .add("column", each.column);
  });
}

Json describeProgress(const Loader::Progress& progress) {
  Json::List wanted;
  for (const auto& [name, kind] : progress.wanted) {
    wanted.push_back(JsonObject().add("name", name).add("kind", nameOf(kind)));
  }
  const Json described = JsonObject()
                             .add("wanted", std::move(wanted))
                             .add("diagnostics", describeDiagnostics(progress.diagnostics));
  return progress.pausedAtShare ? described.with("pausedAt", *progress.pausedAtShare) : described;
}

void supplyFile(SuppliedFiles& files, const Arguments& request) {
  const std::string& name = request.text("name");
  const std::string& kind = request.text("kind");
  const std::string_view bytes = request.payload;
  if (kind == "text") {
    files.supply(name, std::string(bytes));
  } else if (kind == "picture") {
    files.supply(name, Image{{request.whole("width"), request.whole("height")},
                             {bytes.begin(), bytes.end()}});
  } else if (Result<Mesh> model =
                 kind == "model" ? unpackMesh(bytes) : Failure{std::string(bytes)}) {
    files.supply(name, std::move(*model));
  } else {
    files.supply(name, Failure{model.reason()});
  }
}

}  // namespace glassbox
