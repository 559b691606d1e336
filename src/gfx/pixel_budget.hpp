#pragma once

#include <cstdint>
#include <string_view>

#include "core/error.hpp"

namespace gg::gfx {

// Limits the total pixels in a group of images, because a small file can decode to a huge image.
// Sizes are counted from the files' headers, before anything is decoded.
class PixelBudget {
public:
    // `group` names the images in the error message. The limit is `side_px` squared.
    PixelBudget(std::string_view group, int side_px) : group_(group), side_px_(side_px) {}

    bool allows(std::int64_t width, std::int64_t height) const {
        return spent_ + width * height <= side_px_ * side_px_;
    }
    // Adds to the total. Throws InputError at `where` if that exceeds the limit.
    void spend(std::int64_t width, std::int64_t height, const SourceLocation& where);

private:
    std::string_view group_;
    std::int64_t side_px_;
    std::int64_t spent_ = 0;
};

}  // namespace gg::gfx
