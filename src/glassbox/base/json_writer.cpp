#include "glassbox/base/json_writer.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <cmath>

namespace glassbox {
namespace {

using Writer = rapidjson::Writer<rapidjson::StringBuffer>;

void write(const Json& json, Writer& writer) {
  if (json.isObject()) {
    writer.StartObject();
    for (const Member& member : json.members()) {
      writer.Key(member.key.data(), static_cast<unsigned>(member.key.size()));
      write(member.value, writer);
    }
    writer.EndObject();
  } else if (json.isList()) {
    writer.StartArray();
    for (const Json& item : json.items()) write(item, writer);
    writer.EndArray();
  } else if (json.isText()) {
    writer.String(json.text().data(), static_cast<unsigned>(json.text().size()));
  } else if (json.isFlag()) {
    writer.Bool(json.flag());
  } else if (!json.isNumber() || !std::isfinite(json.number())) {
    writer.Null();
  } else if (std::abs(json.number()) < 1e15 && json.number() == std::floor(json.number())) {
    writer.Int64(static_cast<std::int64_t>(json.number()));
  } else {
    writer.Double(json.number());
  }
}

// Calls `each` with the text that comes before a child, and the child.
template <typename Each>
void forEachChild(const Json& json, Each each) {
  for (const Member& member : json.members()) each(writeJson(member.key) + ": ", member.value);
  for (const Json& item : json.items()) each(std::string(), item);
}

// Gives up, with a line that is too long, as soon as it is clear that it will not fit.
void appendOnOneLine(const Json& json, std::size_t width, std::string& line) {
  if (json.members().empty() && json.items().empty()) {
    line += writeJson(json);
    return;
  }
  const char* separator = json.isList() ? "[" : "{ ";
  forEachChild(json, [&](const std::string& key, const Json& child) {
    if (line.size() > width) return;
    line += separator + key;
    appendOnOneLine(child, width, line);
    separator = ", ";
  });
  line += json.isList() ? "]" : " }";
}

void appendReadable(const Json& json, const std::string& key, std::size_t indent, std::size_t width,
                    std::string& out) {
  std::string line = std::string(indent, ' ') + key;
  const std::size_t lead = line.size();
  appendOnOneLine(json, width, line);
  if (line.size() <= width || (json.members().empty() && json.items().empty())) {
    out += line;
    return;
  }
  out += line.substr(0, lead) + (json.isList() ? "[" : "{");
  const char* separator = "\n";
  forEachChild(json, [&](const std::string& childKey, const Json& child) {
    // Numbers and points share lines, or a vertex list would be a page long.
    if (json.isList() && !child.isObject() && *separator == ',') {
      std::string longer = out.substr(out.rfind('\n') + 1) + ", ";
      const std::size_t written = longer.size() - 2;
      appendOnOneLine(child, width, longer);
      if (longer.size() < width) {
        out += longer.substr(written);
        return;
      }
    }
    out += separator;
    appendReadable(child, childKey, indent + 2, width, out);
    separator = ",\n";
  });
  out += "\n" + std::string(indent, ' ') + (json.isList() ? "]" : "}");
}

}  // namespace

std::string writeJson(const Json& json) {
  rapidjson::StringBuffer buffer;
  Writer writer(buffer);
  write(json, writer);
  return {buffer.GetString(), buffer.GetSize()};
}

std::string writeReadableJson(const Json& json, std::size_t width) {
  std::string out;
  appendReadable(json, "", 0, width, out);
  return out;
}

}  // namespace glassbox
