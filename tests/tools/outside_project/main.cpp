#include <glassbox/format/css_color.h>
#include <glassbox/geometry/builders.h>

#include <cstdio>

int main() {
  const bool works = glassbox::makeCube().indices.size() == 36 && glassbox::readCssColor("teal");
  std::puts(works ? "The installed core works." : "The installed core gives wrong answers.");
  return works ? 0 : 1;
}
