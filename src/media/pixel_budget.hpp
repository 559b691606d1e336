#pragma once

#include <cstdint>
#include <string_view>

#include "core/error.hpp"

namespace gg::media {

// A small file can unpack to a huge image, so each group of images has a limit on its pixels. They
// are counted from the files' headers, before anything is unpacked.
class PixelBudget {
public:
    // `group` is what the message calls the images. The limit is a square of `side_px`.
    PixelBudget(std::string_view group, int side_px) : group_(group), side_px_(side_px) {}

    bool allows(std::int64_t width, std::int64_t height) const {
        return spent_ + width * height <= side_px_ * side_px_;
    }
    // Throws InputError at `where` if this takes the total past the limit.
    void spend(std::int64_t width, std::int64_t height, const Where& where);

private:
    std::string_view group_;
    std::int64_t side_px_;
    std::int64_t spent_ = 0;
};

}  // namespace gg::media
