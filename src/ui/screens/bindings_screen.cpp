#include "ui/screens/menus.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

using settings::Binding;
using settings::Slot;

std::string action_label(settings::InputAction action, const UiContext& ctx) {
    return ctx.text(fmt::format("bind.{}", name_in(settings::kActionNames, action)));
}

BindingCell binding_cell(settings::InputAction action, Slot slot, const UiContext& ctx) {
    const settings::Bindings& bindings = ctx.settings->bindings;
    BindingCell cell{
        .binding = bindings[action][slot],
        .help = ctx.text(fmt::format("bind.slot.{}", name_in(settings::kSlotNames, slot)))};
    for (const settings::InputAction other : actions_of(bindings, cell.binding)) {
        if (other == action) continue;
        cell.conflicts = true;
        cell.help = ctx.text("bind.clash", {{"action", action_label(other, ctx)}});
    }
    return cell;
}

Page bindings_page(const UiContext& ctx) {
    Page page{.heading = ctx.text("bind.title"), .width = 400};
    for (const settings::InputAction action : settings::all_actions()) {
        ListRow row{.label = action_label(action, ctx), .on_press = [action](std::size_t cell) {
                        return Requests{OpenScreen{rebind_screen(action, static_cast<Slot>(cell))}};
                    }};
        for (const Slot slot : settings::kAllSlots)
            row.cells.push_back(binding_cell(action, slot, ctx));
        page.rows.push_back(std::move(row));
    }
    const auto confirm_reset = [&ctx] {
        settings::Settings changed = *ctx.settings;
        changed.bindings = settings::default_bindings();
        return confirm_screen("ask.rebind", {ChangeSettings{changed}});
    };
    page.rows.push_back(
        link_row(ctx.text("bind.reset"), confirm_reset, ctx.text("ask.rebind.words")));
    return page;
}

// Any button could be the new binding, so the player cancels by waiting, or by pressing something
// that the slot cannot hold.
class RebindScreen : public Screen {
public:
    RebindScreen(settings::InputAction action, Slot slot) : action_(action), slot_(slot) {}

    Requests handle(const UiEvent& event, const UiContext& ctx) override {
        if (!fits_slot(event.binding, slot_)) return go_back();
        settings::Settings changed = *ctx.settings;
        Binding& bound = changed.bindings[action_][slot_];
        // Without a pause button, a player with only a gamepad could not return here to rebind it.
        const bool may_clear =
            action_ != settings::InputAction::Pause || slot_ != settings::OnGamepad;
        bound = bound == event.binding && may_clear ? Binding{} : event.binding;
        const bool conflicts = actions_of(changed.bindings, bound).size() > 1;
        return {PlayUiSound{conflicts ? "menu.refuse" : "menu.accept"}, ChangeSettings{changed},
                CloseScreen{}};
    }

    Requests update(float seconds) override {
        seconds_left_ -= seconds;
        return seconds_left_ > 0.0f ? Requests{} : go_back();
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        constexpr Box kPanel{{70.0f, 92.0f}, {410.0f, 186.0f}};
        const Box inside = inflated(kPanel, -9.0f);
        draw_page(canvas, ctx, action_label(action_, ctx), kPanel);
        draw_text_line(canvas, ctx,
                       ctx.text(slot_ == settings::OnGamepad ? "bind.press.pad" : "bind.press.key"),
                       {inside.min, {inside.max.x, inside.min.y + 20}}, TextRole::Label,
                       aligned(kPlainText, Align::Centre));
        draw_text_block(canvas, ctx, ctx.text("bind.press.words"),
                        {{inside.min.x, inside.min.y + 24}, {inside.max.x, inside.max.y - 10}},
                        aligned(kMutedText, Align::Centre));
        draw_bar(canvas, {{inside.min.x, inside.max.y - 6}, inside.max},
                 seconds_left_ / kWaitSeconds, render::kAmber);
    }

    bool captures_raw_input() const override { return true; }

private:
    static constexpr float kWaitSeconds = 8.0f;

    settings::InputAction action_;
    Slot slot_;
    float seconds_left_ = kWaitSeconds;
};

}  // namespace

std::shared_ptr<Screen> bindings_screen() {
    return page_screen(bindings_page);
}

std::shared_ptr<Screen> rebind_screen(settings::InputAction action, Slot slot) {
    return std::make_shared<RebindScreen>(action, slot);
}

}  // namespace gg::ui
