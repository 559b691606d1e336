#include "ui/widgets/torn_paper.hpp"

#include <cstdlib>

namespace gg::ui {

void draw_paper(const Canvas& canvas, const Box& paper) {
    constexpr int kToothWidth = 6;
    const auto fill_shape = [&](const Box& box, Color color) {
        for (int column = 0; column < render::pixel(size_of(box).x); ++column) {
            const auto depth = static_cast<float>(std::abs(column % kToothWidth - kToothWidth / 2));
            const float x = box.min.x + static_cast<float>(column);
            canvas.fill({{x, box.min.y + depth}, {x + 1, box.max.y - depth}}, color);
        }
    };
    fill_shape(translated(paper, {3.0f, 4.0f}), render::with_opacity(render::kInk, 0.6f));
    fill_shape(translated(paper, {0.0f, 1.0f}), render::kBoneShade);
    fill_shape(paper, render::kBone);
}

}  // namespace gg::ui
