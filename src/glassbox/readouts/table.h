#pragma once

#include <glm/glm.hpp>
#include <string>
#include <vector>

#include "glassbox/base/wording.h"
#include "glassbox/math/color.h"

namespace glassbox {

// A read-out, worded and rounded. The page only has to lay it out.
struct Table {
  enum class Style { Grid, Matrix, Lines };
  using Row = std::vector<std::string>;

  Style style = Style::Grid;
  Row header;
  std::vector<Row> rows;
  // The row to mark, if any.
  int marked = -1;
  std::string note;
  // Those of the things in the picture that its rows, or its columns, are about.
  std::vector<Color> rowColors{};
  std::vector<Color> columnColors{};
};

// Longer lists are cut short, with a note.
inline constexpr std::size_t mostRows = 12;

// "(1.00, 0.50)"
template <int Size>
std::string tuple(glm::vec<Size, float> vector, int decimals) {
  std::string text = "(";
  for (int i = 0; i < Size; ++i) text += (i > 0 ? ", " : "") + fixed(vector[i], decimals);
  return text + ")";
}

// Row by row, as on paper, although GLM and GL store it column by column.
template <int Size>
Table matrixTable(const glm::mat<Size, Size, float>& matrix) {
  Table table;
  table.style = Table::Style::Matrix;
  for (int row = 0; row < Size; ++row) {
    table.rows.emplace_back();
    for (int column = 0; column < Size; ++column)
      table.rows.back().push_back(fixed(matrix[column][row], 2));
  }
  return table;
}

// "and 30 more", or nothing if all of them are shown.
inline std::string andMore(std::size_t total, std::size_t shown) {
  return total > shown ? "and " + grouped(static_cast<std::int64_t>(total - shown)) + " more" : "";
}

}  // namespace glassbox
