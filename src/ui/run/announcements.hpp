#pragma once

#include "ui/ui_context.hpp"

// The panel under the banner that tells of a job, a curse, the hunter or a relic family.
namespace gg::ui {

// Returns nothing while there is nothing to announce.
std::optional<Box> announcement_area(const UiContext& ctx);
void draw_announcement(const Canvas& canvas, const UiContext& ctx);

}  // namespace gg::ui
