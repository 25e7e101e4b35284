#include "glassbox/base/json.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace glassbox {
namespace {

// The finaliser of SplitMix64, in which each bit of the input changes half of the output's.
std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
  hash = (hash ^ more) + 0x9E3779B97F4A7C15U;
  hash = (hash ^ hash >> 30U) * 0xBF58476D1CE4E5B9U;
  hash = (hash ^ hash >> 27U) * 0x94D049BB133111EBU;
  return hash ^ hash >> 31U;
}

// FNV-1a.
std::uint64_t hashOfText(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char letter : text)
    hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
  return mixed(hash, text.size());
}

}  // namespace

template <typename Contents>
struct Json::Node : Shared {
  Contents contents;
};

template <typename Contents>
void Json::share(Contents contents, std::uint32_t nameBits) {
  const void* node = static_cast<Shared*>(new Node<Contents>{{1, nameBits}, std::move(contents)});
  std::memcpy(bits_.data(), &node, sizeof node);
}

template <typename Contents>
const Contents& Json::contents(Kind kind) const {
  static const Contents empty;
  return kind_ == kind ? static_cast<const Node<Contents>*>(shared())->contents : empty;
}

Json::Json(bool flag) : kind_(Flag), bits_{flag ? 1U : 0U} {}
Json::Json(double number) : kind_(Number) { std::memcpy(bits_.data(), &number, sizeof number); }
Json::Json(std::string_view text) : Json(std::string(text)) {}
Json::Json(const char* text) : Json(std::string(text)) {}

Json::Json(std::string text) : kind_(Text) { share(std::move(text)); }

Json::Json(List items) : kind_(Array) {
  std::uint32_t bits = 0;
  for (const Json& item : items) bits |= item.nameBits();
  share(std::move(items), bits);
}

Json::Json(Members members) : kind_(Object) {
  std::uint32_t bits = 0;
  for (const Member& member : members) {
    const bool isName = member.value.isText() && member.key == "name";
    bits |= isName ? bitsOfName(member.value.text()) : member.value.nameBits();
  }
  share(std::move(members), bits);
}

// Out of line, or every file that copies a value would carry its own copy of this code.
Json::Json(const Json& other) : offset(other.offset), kind_(other.kind_), bits_(other.bits_) {
  if (Shared* node = shared()) ++node->owners;
}

Json::Json(Json&& other) noexcept : offset(other.offset), kind_(other.kind_), bits_(other.bits_) {
  other.kind_ = Null;
  other.bits_ = {};
}

Json& Json::operator=(Json other) noexcept {
  const unsigned kind = kind_;
  offset = other.offset;
  kind_ = other.kind_;
  other.kind_ = kind;
  std::swap(bits_, other.bits_);
  return *this;
}

Json::~Json() {
  Shared* node = shared();
  if (node == nullptr || --node->owners > 0) return;
  if (kind_ == Text) {
    delete static_cast<Node<std::string>*>(node);
  } else if (kind_ == Array) {
    delete static_cast<Node<List>*>(node);
  } else {
    delete static_cast<Node<Members>*>(node);
  }
}

bool Json::flag() const { return isFlag() && bits_[0] != 0; }

double Json::number() const {
  double number = 0;
  if (isNumber()) std::memcpy(&number, bits_.data(), sizeof number);
  return number;
}

const std::string& Json::text() const { return contents<std::string>(Text); }
const Json::List& Json::items() const { return contents<List>(Array); }
const Json::Members& Json::members() const { return contents<Members>(Object); }

// The top bit is for a dot. Few names have one, yet paths such as "Cube.scale" are looked for.
std::uint32_t Json::bitsOfName(std::string_view name) {
  std::uint32_t bits = name.find('.') == std::string_view::npos ? 0 : 1U << 31U;
  std::uint64_t hash = hashOfText(name);
  for (int i = 0; i < 3; ++i, hash /= 31) bits |= 1U << hash % 31;
  return bits;
}

std::uint64_t Json::hash() const {
  if (isText()) return hashOfText(text());
  if (kind_ < Text) return mixed(mixed(kind_, bits_[0]), bits_[1]);
  std::uint64_t all = kind_;
  for (const Json& item : items()) all = mixed(all, item.hash());
  for (const Member& each : members())
    all = mixed(mixed(all, hashOfText(each.key)), each.value.hash());
  return mixed(all, 0);
}

const Json& Json::operator[](std::string_view key) const {
  static const Json null;
  for (const Member& member : members()) {
    if (member.key == key) return member.value;
  }
  return null;
}

Json Json::with(std::string_view key, Json value) const {
  Members changed = members();
  const auto place = std::find_if(changed.begin(), changed.end(),
                                  [key](const Member& member) { return member.key == key; });
  if (value.isNull()) {
    if (place != changed.end()) changed.erase(place);
  } else if (place != changed.end()) {
    place->value = std::move(value);
  } else {
    const int keyOffset = value.offset;
    changed.push_back({std::string(key), std::move(value), keyOffset});
  }
  return Json(std::move(changed)).at(offset);
}

Json Json::at(int newOffset) const {
  Json moved = *this;
  moved.offset = newOffset;
  return moved;
}

bool Json::operator==(const Json& other) const {
  if (isNumber() && other.isNumber()) return number() == other.number();
  if (isCopyOf(other)) return true;
  if (isText() && other.isText()) return text() == other.text();
  if (isList() && other.isList()) return items() == other.items();
  if (!isObject() || !other.isObject()) return false;
  const auto sameThere = [&other](const Member& mine) { return mine.value == other[mine.key]; };
  const auto onlyThere = [this](const Member& theirs) {
    return !theirs.value.isNull() && (*this)[theirs.key].isNull();
  };
  return std::all_of(members().begin(), members().end(), sameThere) &&
         std::none_of(other.members().begin(), other.members().end(), onlyThere);
}

JsonObject& JsonObject::add(std::string_view key, Json value) {
  members_.push_back({std::string(key), std::move(value)});
  return *this;
}

}  // namespace glassbox
