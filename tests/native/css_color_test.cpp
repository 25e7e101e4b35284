#include "glassbox/format/css_color.h"

#include <doctest/doctest.h>

#include <string>

#include "support/printing.h"

namespace glassbox {
namespace {

// The specification rounds its examples, so allow half of one step in 255.
void checkColor(const std::string& text, glm::vec3 rgb, float opacity = 1) {
  CAPTURE(text);
  const std::optional<Color> color = readCssColor(text);
  REQUIRE(color);
  for (int i = 0; i < 4; ++i) CHECK(std::abs((*color)[i] - Color(rgb, opacity)[i]) < 0.5F / 255);
}

TEST_CASE("a hex colour is exactly its bytes over 255") {
  const std::string digits = "0123456789abcdef";
  for (int byte = 0; byte < 256; ++byte) {
    const std::string pair{digits[byte / 16], digits[byte % 16]};
    const float share = static_cast<float>(byte) / 255;
    CHECK(readCssColor("#00" + pair + "ff") == Color(0, share, 1, 1));
    CHECK(readCssColor("#ff0000" + pair) == Color(1, 0, 0, share));
  }
  CHECK(readCssColor("#F80") == Color(255, 136, 0, 255) / 255.0F);
  CHECK(readCssColor("#1234") == Color(0x11, 0x22, 0x33, 0x44) / 255.0F);
}

TEST_CASE("colour names ignore case and surrounding space") {
  CHECK(readCssColor("aliceblue") == Color(240, 248, 255, 255) / 255.0F);
  CHECK(readCssColor(" RebeccaPurple\n") == Color(102, 51, 153, 255) / 255.0F);
  CHECK(readCssColor("YELLOWGREEN") == Color(154, 205, 50, 255) / 255.0F);
  CHECK(readCssColor("transparent") == Color(0));
}

TEST_CASE("rgb() takes commas or spaces, and numbers or percentages") {
  for (const char* text : {"rgb(255, 51, 0)", "RGBA( 255 ,51,0 )", "rgb(100%, 20%, 0%)",
                           "rgb(255 20% none)", "rgb(2.55e2 +510E-1 .0)", "rgb(300 51 -5 / 2)"}) {
    checkColor(text, {1, 0.2, 0});
  }
  checkColor("rgba(0, 0, 255, .25)", {0, 0, 1}, 0.25);
  checkColor("rgb(0 0 255/25%)", {0, 0, 1}, 0.25);
  checkColor("rgb(0 0 255 / none)", {0, 0, 1}, 0);
}

TEST_CASE("a hue takes any angle unit, and wraps") {
  for (const std::string hue :
       {"180", "180deg", "200grad", "3.14159rad", ".5turn", "-180", "900"}) {
    checkColor("hsl(" + hue + " 100% 50%)", {0, 1, 1});
  }
}

TEST_CASE("hsl() and hwb() mix a hue with white and black") {
  checkColor("hsla(120, 100%, 25%, 0.5)", {0, 0.5, 0}, 0.5);
  checkColor("hsl(30 100 50)", {1, 0.5, 0});
  checkColor("hsl(270 50% 40%)", {0.4, 0.2, 0.6});
  checkColor("hwb(150 20% 10%)", {0.2, 0.9, 0.55});
  checkColor("hwb(45 40% 80%)", glm::vec3(1.0 / 3));
}

TEST_CASE("Lab and Oklab colours match the examples in CSS Color 4") {
  for (const char* text : {"lab(29.2345% 39.3825 20.0664)", "lch(29.2345% 44.2 27)",
                           "oklab(40.101% 0.1147 0.0453)", "oklch(40.101% 0.12332 21.555)"}) {
    checkColor(text, {0.4906, 0.1387, 0.159});
  }
  // 100% is 125 for a and b, 150 for chroma, and 0.4 for all three in Oklab.
  for (const char* text : {"lab(29.2345 31.506% 16.053%)", "lch(29.2345 29.467% 27)",
                           "oklab(0.40101 28.675% 11.325%)", "oklch(0.40101 30.83% 21.555)"}) {
    checkColor(text, {0.4906, 0.1387, 0.159});
  }
  checkColor("lab(100 0 0)", {1, 1, 1});
  checkColor("oklch(0 0 none)", {0, 0, 0});
}

TEST_CASE("color() converts from each of its spaces") {
  for (const char* text :
       {"color(srgb 0.41587 0.503670 0.36664)", "color(display-p3 0.43313 0.50108 0.37950)",
        "color(a98-rgb 0.44091 0.49971 0.37408)", "color(prophoto-rgb 0.36589 0.41717 0.31333)"}) {
    checkColor(text, {0.41587, 0.50367, 0.36664});
  }
  // Grey stays grey: 0.5 is 25.97% of full light here, which sRGB stores as 0.5466.
  checkColor("color(rec2020 0.5 0.5 0.5)", glm::vec3(0.5466));
  checkColor("color(xyz 0.21661 0.14602 0.59452)", glm::vec3(0x76, 0x54, 0xcd) / 255.0F);
  checkColor("color(xyz-d50 0.2005 0.14089 0.4472)", glm::vec3(0x76, 0x54, 0xcd) / 255.0F);
  checkColor("color(srgb-linear 0 21.404% 1 / 0.5)", {0, 0.5, 1}, 0.5);
}

TEST_CASE("a colour outside sRGB is clipped") {
  checkColor("color(display-p3 0 1 0)", {0, 1, 0});
  for (const std::string start : {"rgb(", "hsl(", "hwb(", "lch(", "oklab(", "color(a98-rgb "}) {
    const std::optional<Color> color = readCssColor(start + "1e999 1e999 -1e999)");
    REQUIRE(color);
    for (int i = 0; i < 4; ++i) CHECK(((*color)[i] >= 0 && (*color)[i] <= 1));
  }
}

TEST_CASE("what CSS refuses is no colour") {
  for (const std::string text : {"",
                                 " ",
                                 "#",
                                 "#12",
                                 "#12345",
                                 "#1234567",
                                 "#ggg",
                                 "ff0000",
                                 "re",
                                 "rgb()",
                                 "rgb(1 2)",
                                 "rgb(1 2 3 4)",
                                 "rgb(1, 2 3)",
                                 "rgb(1, 2, 3,)",
                                 "rgb(1, 2, 3 / 1)",
                                 "rgb(1, 2%, 3)",
                                 "rgb(1 2 3))",
                                 "rgb (1 2 3)",
                                 "rgb(1. 2 3)",
                                 "rgb(1deg 2 3)",
                                 "rgb(1px 2 3)",
                                 "rgb(none, none, none)",
                                 "hsl(10% 50% 50%)",
                                 "hsl(120, 1, 0.5)",
                                 "lab(50, 0, 0)",
                                 "color(1 0 0)",
                                 "color(cmyk 1 0 0)",
                                 "vec3(1 0 0)"}) {
    CAPTURE(text);
    CHECK_FALSE(readCssColor(text));
  }
}

TEST_CASE("a slip in a colour gets its likely fix") {
  CHECK(colorSuggestion("oragne") == " Did you mean \"orange\"?");
  CHECK(colorSuggestion("Light Blue") == " Did you mean \"lightblue\"?");
  CHECK(colorSuggestion("#red") == " Did you mean \"red\"?");
  CHECK(colorSuggestion("FFCC00") == " Did you mean \"#ffcc00\"?");
  CHECK(colorSuggestion("0xffcc00") == " Did you mean \"#ffcc00\"?");
  CHECK(colorSuggestion("#ed").starts_with(" Write "));
  CHECK(colorSuggestion("rgb(1 2)").starts_with(" Write "));
}

}  // namespace
}  // namespace glassbox
