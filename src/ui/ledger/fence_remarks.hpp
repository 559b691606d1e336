#pragma once

#include "ui/ui_context.hpp"

// What the fence in the lodge has to say about the last run.
namespace gg::ui {

// The seed picks one of the strings fence.TOPIC.N, from every topic that fits the run.
std::string fence_remark(const Savings& savings, const Rules& rules, std::uint64_t seed);

// Draws the remark for a while after the players arrive, and whenever one stands by the fence.
void draw_fence_remark(const Canvas& canvas, const UiContext& ctx);

}  // namespace gg::ui
