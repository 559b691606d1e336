#include "sim/loot/flight.hpp"
#include "sim/players/interaction.hpp"
#include "sim/world/ground.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/indicators.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

constexpr Box kKnobPanel{{357.0f, 5.0f}, {475.0f, 116.0f}};

Slider knob_slider(std::size_t knob) {
    const Vec2 corner = kKnobPanel.min + Vec2{9.0f, 17.0f + 20.0f * static_cast<float>(knob)};
    return {{corner, corner + Vec2{100.0f, 5.0f}}};
}

float knob_value(std::size_t knob, const UiContext& ctx) {
    return flight_tuning(ctx.scene(), ctx.rules().tuning).*
           knob_range(static_cast<Knob>(knob)).field;
}

float knob_ratio(std::size_t knob, const UiContext& ctx) {
    const KnobRange range = knob_range(static_cast<Knob>(knob));
    return (knob_value(knob, ctx) - range.min) / (range.max - range.min);
}

// The value is rounded to hundredths, so that the number shown is the number used.
Command set_knob_command(std::size_t knob, float ratio) {
    const KnobRange range = knob_range(static_cast<Knob>(knob));
    return SetKnob{static_cast<Knob>(knob),
                   std::round(std::lerp(range.min, range.max, ratio) * 100) / 100};
}

// Returns the closed chest whose sprite covers `point`, in map coordinates.
const Chest* chest_at(const Scene& scene, Vec2 point) {
    constexpr Box kSpriteBox{{-15.0f, -14.0f}, {15.0f, 6.0f}};
    const auto found =
        std::find_if(scene.chests.rbegin(), scene.chests.rend(), [&](const Chest& chest) {
            return chest.state == ChestState::Closed &&
                   contains(translated(kSpriteBox, chest.position), point);
        });
    return found == scene.chests.rend() ? nullptr : &*found;
}

Requests place_or_open(const UiContext& ctx, PlayerIndex player, Vec2 point) {
    if (const Chest* const chest = chest_at(ctx.scene(), point))
        return {Command{OpenChest{player, chest->id}}};
    if (!is_reachable(ctx.scene(), ctx.render_state.context, point))
        return {PlayUiSound{"menu.refuse"}};
    const ChestTuning& defaults = ctx.rules().tuning.chest;
    return {
        PlayUiSound{"loot.drop"},
        Command{PlaceObject{{.def = ChestDef{defaults.table, defaults.rolls}, .position = point}}}};
}

// Returns true if Accept places a chest at the aim point. For a player who aims with the mouse,
// Space only dodges.
bool places_by_aim(const UiEvent& event, const UiContext& ctx) {
    return ctx.devices[event.player] != DeviceKind::Keyboard || !ctx.pointer ||
           !ctx.settings->pointer_aims;
}

// The movement keys cannot also operate the panel, so the keys 1 to 4 act as a d-pad.
UiEvent as_dpad(UiEvent event) {
    constexpr std::array kDirections{UiEvent::Up, UiEvent::Down, UiEvent::Left, UiEvent::Right};
    if (event.kind == UiEvent::Digit && event.amount >= 1 &&
        event.amount <= std::ssize(kDirections))
        event.kind = kDirections[event.amount - 1];
    return event;
}

// The game runs under this screen, and the player keeps every control except firing.
class SandboxScreen : public Screen {
public:
    Requests handle(const UiEvent& raw_event, const UiContext& ctx) override {
        const UiEvent event = as_dpad(raw_event);
        if (ctx.scene().outcome != Outcome::Playing) return play_->handle(event, ctx);
        if (event.is_pointer()) return handle_pointer(event, ctx);
        if (event.is_movement) return {};
        // Stop dragging, since another screen may be about to receive the mouse release.
        for (Slider& slider : sliders_) slider.dragging = false;

        // A gamepad adjusts the sliders with its d-pad, and places a chest where it aims.
        constexpr float kNudge = 0.05f;
        const Player& player = ctx.scene().players[event.player];
        const std::size_t lines = sliders_.size() + menu_.text_ids.size();
        if (event.kind == UiEvent::Up) selected_line_ = wrap_index(selected_line_, -1, lines);
        if (event.kind == UiEvent::Down) selected_line_ = wrap_index(selected_line_, 1, lines);
        if (event.kind == UiEvent::Left || event.kind == UiEvent::Right) {
            if (selected_line_ >= sliders_.size())
                return press_button(selected_line_ - sliders_.size());
            const float nudge = event.kind == UiEvent::Left ? -kNudge : kNudge;
            return {set_knob_command(selected_line_, knob_ratio(selected_line_, ctx) + nudge)};
        }
        if (event.kind == UiEvent::Accept && selected_line_ >= sliders_.size())
            return press_button(std::exchange(selected_line_, 0) - sliders_.size());
        if (event.kind == UiEvent::Accept && places_by_aim(event, ctx) && player.alive() &&
            !find_interactable(ctx.scene(), ctx.render_state.context, player)) {
            return place_or_open(ctx, event.player, player.aim_point);
        }
        return play_->handle(event, ctx);
    }

    std::vector<Box> draw_in_world(const Canvas& canvas, const UiContext& ctx) const override {
        return play_->draw_in_world(canvas, ctx);
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        if (ctx.scene().outcome != Outcome::Playing) {
            play_->draw(canvas, ctx);
            return;
        }
        draw_player_huds(canvas, ctx);
        draw_panel(canvas, ctx);
        constexpr float kHintWidth = 270.0f;
        const std::array place{Hint{"place", ctx.text("sandbox.hint")}};
        draw_hints(canvas, ctx, place, ctx.devices[0], {kFrameCentre.x - 20, 12.0f}, kHintWidth);
        const std::array knobs{Hint{"knobs", ctx.text("sandbox.knobs")}};
        draw_hints(canvas, ctx, knobs, ctx.devices[0],
                   {centre_of(kKnobPanel).x, kKnobPanel.max.y + 9});
        if (!ctx.pointer) draw_reticles(canvas, ctx);
        if (!ctx.pointer || contains(kKnobPanel, *ctx.pointer)) return;

        const Vec2 point = ctx.render_state.visible_area().min + *ctx.pointer;
        if (!chest_at(ctx.scene(), point) &&
            is_reachable(ctx.scene(), ctx.render_state.context, point)) {
            canvas.draw({.sprite = "chest.closed", .tint = render::with_opacity({}, 0.4f)},
                        *ctx.pointer);
        }
    }

    bool lets_game_run() const override { return true; }

private:
    enum SandboxButton : std::size_t { Clear, Reset };

    static Requests press_button(std::size_t choice) {
        if (choice == Clear) return {PlayUiSound{"menu.accept"}, Command{ClearLoot{}}};
        return {PlayUiSound{"menu.accept"}, RestartLevel{}};
    }

    Requests handle_pointer(const UiEvent& event, const UiContext& ctx) {
        for (std::size_t knob = 0; knob < sliders_.size(); ++knob) {
            const std::optional<float> ratio = handle_event(sliders_[knob], event);
            if (!ratio) continue;
            selected_line_ = knob;
            return {set_knob_command(knob, *ratio)};
        }
        if (const std::optional<std::size_t> choice = handle_event(menu_, event))
            return press_button(*choice);
        if (event.kind != UiEvent::Click || contains(kKnobPanel, event.pointer)) return {};
        return place_or_open(ctx, event.player,
                             ctx.render_state.visible_area().min + event.pointer);
    }

    void draw_panel(const Canvas& canvas, const UiContext& ctx) const {
        canvas.draw_nine_slice("panel", kKnobPanel);
        for (std::size_t knob = 0; knob < sliders_.size(); ++knob) {
            const Box& track = sliders_[knob].track;
            constexpr Vec2 kNumberSpace{30.0f, 0.0f};
            const Box line{track.min - Vec2{0.0f, 12.0f}, {track.max.x, track.min.y - 1}};
            draw_text_line(canvas, ctx, ctx.text(fmt::format("sandbox.{}", kKnobNames[knob])),
                           {line.min, line.max - kNumberSpace}, TextRole::Body, {});
            draw_text_line(canvas, ctx, fmt::format("{:.2f}", knob_value(knob, ctx)), line,
                           TextRole::Body, aligned(kGoldText, Align::Right));
            draw_slider(canvas, sliders_[knob], knob_ratio(knob, ctx), knob == selected_line_);
        }
        ButtonMenu menu = menu_;
        menu.shows_selection = ctx.pointer && button_at(menu, *ctx.pointer);
        if (!menu.shows_selection && selected_line_ >= sliders_.size()) {
            menu.shows_selection = true;
            menu.selected = selected_line_ - sliders_.size();
        }
        draw_menu(canvas, ctx, menu);
    }

    std::shared_ptr<Screen> play_ = play_screen();
    std::array<Slider, kKnobNames.size()> sliders_{knob_slider(0), knob_slider(1), knob_slider(2)};
    std::size_t selected_line_ = 0;  // counts the sliders first, then the buttons
    ButtonMenu menu_{.text_ids = {"sandbox.clear", "sandbox.reset"},
                     .top_centre = {centre_of(kKnobPanel).x, kKnobPanel.min.y + 68},
                     .button_size = {104.0f, 17.0f}};
};

}  // namespace

std::shared_ptr<Screen> sandbox_screen() {
    return std::make_shared<SandboxScreen>();
}

}  // namespace gg::ui
