#include "glassbox/import/png.h"

#include <memory>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_THREAD_LOCALS
#include <stb_image.h>

namespace glassbox {

Result<Image> decodePng(std::string_view bytes) {
  constexpr std::size_t channels = 4;
  Image image;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                            static_cast<int>(bytes.size()), &image.size.x, &image.size.y, nullptr,
                            channels),
      &stbi_image_free);
  if (!pixels) return Failure{std::string("it is not a PNG picture: ") + stbi_failure_reason()};
  image.pixels.assign(pixels.get(), pixels.get() + channels * image.size.x * image.size.y);
  return image;
}

}  // namespace glassbox
