#include "gfx/pixel_budget.hpp"

#include <fmt/format.h>

namespace gg::gfx {

void PixelBudget::spend(std::int64_t width, std::int64_t height, const SourceLocation& where) {
    const bool fits = allows(width, height);
    spent_ += width * height;
    if (fits) return;
    throw InputError(where, fmt::format("at {0} x {1} px, this takes {2} past the limit of {3} "
                                        "pixels in all ({4} x {4})",
                                        width, height, group_, side_px_ * side_px_, side_px_));
}

}  // namespace gg::gfx
