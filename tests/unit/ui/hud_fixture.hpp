#pragma once

#include <gmock/gmock.h>

#include "gfx/images.hpp"
#include "support/rendered_playtest.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/world_labels.hpp"

namespace gg::testing {

// A game whose HUD a test can read.
class HudTest : public ::testing::Test {
protected:
    explicit HudTest(std::string_view setup = {}) : game(setup) {}

    ui::UiContext ui_context() {
        return {.render_state = game.render_state(),
                .game = game.session.game(),
                .menu_data = &menu_data};
    }
    std::vector<render::DrawRecord> hud_records() {
        std::vector<render::DrawRecord> records;
        const ui::UiContext ctx = ui_context();
        canvas.set_draw_log(&records);
        ui::GoalArrow goal_arrow;
        ui::draw_world_labels(canvas, ctx, goal_arrow, tip_box);
        ui::draw_hud(canvas, ctx);
        canvas.set_draw_log(nullptr);
        return records;
    }
    std::vector<std::string> hud_text() {
        std::vector<std::string> texts;
        for (const render::DrawRecord& record : hud_records()) texts.push_back(record.text);
        return texts;
    }

    // Plays on from the first market into the job's night.
    void start_job(std::string_view job) {
        game.run(fmt::format("mode night 2\njob {}\nteleport 352 66", job));
        for (int tick = 0; tick < 10 * kTicksPerSecond && !game.scene().job; ++tick)
            game.run("step 1");
        game.vfx = render::make_vfx_state(game.scene(), game.context());
        game.run("step 10");
    }

    gfx::Surface frame = gfx::new_surface(render::kFrameWidth, render::kFrameHeight);
    decltype(gfx::take_ownership(SDL_CreateSoftwareRenderer(nullptr))) renderer =
        gfx::take_ownership(SDL_CreateSoftwareRenderer(frame.get()));
    render::Canvas canvas{*renderer, asset_roots(shipped_assets())};
    RenderedPlaytest game;
    ui::MenuData menu_data;
    std::optional<Box> tip_box;  // where the labels are told that a tip is
};

}  // namespace gg::testing
