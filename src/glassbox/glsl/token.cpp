#include "glassbox/glsl/token.h"

#include "glassbox/base/text.h"

namespace glassbox::glsl {

bool Token::is(const char* spellings) const { return isAmong(text, spellings); }

}  // namespace glassbox::glsl
