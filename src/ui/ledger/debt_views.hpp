#pragma once

#include "ui/screen.hpp"

// The tax collector's bill, the bar that shows what is left of it, and the ending when it is paid.
namespace gg::ui {

// Draws a panel with the sum that is owed beside a bar, unless the rules have no debt.
void draw_debt_bar(const Canvas& canvas, const UiContext& ctx, const Savings& savings,
                   const Box& panel);

// Covers the lodge at the start of a profile's first night shift. The game runs on under it, and
// it leaves as soon as a player moves.
class BillOverlay {
public:
    void after_tick(const UiContext& ctx);
    void dismiss() { is_leaving_ = true; }
    bool is_visible() const { return ticks_in_ > 0; }
    void draw(const Canvas& canvas, const UiContext& ctx) const;

private:
    std::int32_t ticks_in_ = 0;  // rises as it slides in, and falls as it slides out
    bool is_leaving_ = false;
};

std::shared_ptr<Screen> debt_paid_screen();

}  // namespace gg::ui
