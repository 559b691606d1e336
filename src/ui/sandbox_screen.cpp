#include "sim/loot/flight.hpp"
#include "sim/players/interaction.hpp"
#include "sim/world/ground.hpp"
#include "ui/glyphs.hpp"
#include "ui/hud.hpp"
#include "ui/lettering.hpp"
#include "ui/pointers.hpp"
#include "ui/screens.hpp"

namespace gg::ui {
namespace {

constexpr Box kKnobPanel{{357.0f, 5.0f}, {475.0f, 116.0f}};

Slider slider_for(std::size_t knob) {
    const Vec2 corner = kKnobPanel.min + Vec2{9.0f, 17.0f + 20.0f * static_cast<float>(knob)};
    return {{corner, corner + Vec2{100.0f, 5.0f}}};
}

float value_of(std::size_t knob, const Shown& shown) {
    return flight_of(shown.scene(), shown.rules().tuning).*range_of(static_cast<Knob>(knob)).sets;
}

float share_of(std::size_t knob, const Shown& shown) {
    const KnobRange range = range_of(static_cast<Knob>(knob));
    return (value_of(knob, shown) - range.least) / (range.most - range.least);
}

// In hundredths, so that the number shown is the number used.
Command turn_to(std::size_t knob, float share) {
    const KnobRange range = range_of(static_cast<Knob>(knob));
    return TurnKnob{static_cast<Knob>(knob),
                    std::round(std::lerp(range.least, range.most, share) * 100) / 100};
}

// The closed chest whose picture is over a point of the map.
const Chest* chest_at(const Scene& scene, Vec2 point) {
    constexpr Box kPicture{{-15.0f, -14.0f}, {15.0f, 6.0f}};
    const auto found =
        std::find_if(scene.chests.rbegin(), scene.chests.rend(), [&](const Chest& chest) {
            return chest.state == ChestState::Closed &&
                   contains(moved(kPicture, chest.position), point);
        });
    return found == scene.chests.rend() ? nullptr : &*found;
}

Requests place_or_open(const Shown& shown, PlayerIndex player, Vec2 point) {
    if (const Chest* const chest = chest_at(shown.scene(), point))
        return {Command{OpenChest{player, chest->id}}};
    if (!can_be_reached(shown.scene(), shown.moment.stage, point))
        return {MakeSound{"menu.refuse"}};
    const Tuning::Chest& usual = shown.rules().tuning.chest;
    return {MakeSound{"loot.drop"},
            Command{Place{{.plan = ChestPlan{usual.table, usual.rolls}, .position = point}}}};
}

// With a mouse in hand, Space is only her dodge.
bool places_by_aim(const Gesture& gesture, const Shown& shown) {
    return shown.devices[gesture.player] != Device::Keyboard || !shown.pointer ||
           !shown.settings->pointer_aims;
}

// The keys that steer her cannot also work the panel, so 1 to 4 stand in for a d-pad.
Gesture as_dpad(Gesture gesture) {
    constexpr std::array kFromOne{Gesture::Up, Gesture::Down, Gesture::Left, Gesture::Right};
    if (gesture.kind == Gesture::Digit && gesture.amount >= 1 &&
        gesture.amount <= std::ssize(kFromOne))
        gesture.kind = kFromOne[gesture.amount - 1];
    return gesture;
}

// The game runs under it, and the player has all her controls but the gun's.
class SandboxScreen : public Screen {
public:
    Requests handle(const Gesture& made, const Shown& shown) override {
        const Gesture gesture = as_dpad(made);
        if (shown.scene().outcome != Outcome::Playing) return play_->handle(gesture, shown);
        if (gesture.is_pointer()) return handle_pointer(gesture, shown);
        if (gesture.steers) return {};
        // Another screen may be about to get the click's release.
        for (Slider& slider : sliders_) slider.dragging = false;

        // A gamepad works the sliders with its d-pad, and places a chest where it aims.
        constexpr float kNudge = 0.05f;
        const Player& player = shown.scene().players[gesture.player];
        const std::size_t lines = sliders_.size() + menu_.text_ids.size();
        if (gesture.kind == Gesture::Up) line_ = wrapped(line_, -1, lines);
        if (gesture.kind == Gesture::Down) line_ = wrapped(line_, 1, lines);
        if (gesture.kind == Gesture::Left || gesture.kind == Gesture::Right) {
            if (line_ >= sliders_.size()) return press(line_ - sliders_.size());
            const float nudge = gesture.kind == Gesture::Left ? -kNudge : kNudge;
            return {turn_to(line_, share_of(line_, shown) + nudge)};
        }
        if (gesture.kind == Gesture::Accept && line_ >= sliders_.size())
            return press(std::exchange(line_, 0) - sliders_.size());
        if (gesture.kind == Gesture::Accept && places_by_aim(gesture, shown) && player.alive() &&
            !aimed_thing(shown.scene(), shown.moment.stage, player)) {
            return place_or_open(shown, gesture.player, player.aim_point);
        }
        return play_->handle(gesture, shown);
    }

    std::vector<Box> draw_in_world(const Canvas& canvas, const Shown& shown) const override {
        return play_->draw_in_world(canvas, shown);
    }

    void draw(const Canvas& canvas, const Shown& shown) const override {
        if (shown.scene().outcome != Outcome::Playing) {
            play_->draw(canvas, shown);
            return;
        }
        draw_player_huds(canvas, shown);
        draw_panel(canvas, shown);
        constexpr float kHintRoom = 270.0f;
        const std::array place{Hint{"place", shown.text("sandbox.hint")}};
        draw_hints(canvas, shown, place, shown.devices[0], {kFrameCentre.x - 20, 12.0f}, kHintRoom);
        const std::array knobs{Hint{"knobs", shown.text("sandbox.knobs")}};
        draw_hints(canvas, shown, knobs, shown.devices[0],
                   {centre_of(kKnobPanel).x, kKnobPanel.max.y + 9});
        if (!shown.pointer) draw_reticles(canvas, shown);
        if (!shown.pointer || contains(kKnobPanel, *shown.pointer)) return;

        const Vec2 point = shown.moment.area().min + *shown.pointer;
        if (!chest_at(shown.scene(), point) &&
            can_be_reached(shown.scene(), shown.moment.stage, point)) {
            canvas.draw({.sprite = "chest.closed", .tint = view::with_opacity({}, 0.4f)},
                        *shown.pointer);
        }
    }

    bool lets_game_run() const override { return true; }

private:
    enum Choice : std::size_t { Clear, Reset };

    static Requests press(std::size_t choice) {
        if (choice == Clear) return {MakeSound{"menu.accept"}, Command{ClearLoot{}}};
        return {MakeSound{"menu.accept"}, RestartLevel{}};
    }

    Requests handle_pointer(const Gesture& gesture, const Shown& shown) {
        for (std::size_t knob = 0; knob < sliders_.size(); ++knob) {
            const std::optional<float> share = operate(sliders_[knob], gesture);
            if (!share) continue;
            line_ = knob;
            return {turn_to(knob, *share)};
        }
        if (const std::optional<std::size_t> choice = operate(menu_, gesture))
            return press(*choice);
        if (gesture.kind != Gesture::Click || contains(kKnobPanel, gesture.pointer)) return {};
        return place_or_open(shown, gesture.player, shown.moment.area().min + gesture.pointer);
    }

    void draw_panel(const Canvas& canvas, const Shown& shown) const {
        canvas.draw_frame("panel", kKnobPanel);
        for (std::size_t knob = 0; knob < sliders_.size(); ++knob) {
            const Box& track = sliders_[knob].track;
            constexpr Vec2 kFigureRoom{30.0f, 0.0f};
            const Box line{track.min - Vec2{0.0f, 12.0f}, {track.max.x, track.min.y - 1}};
            write_line(canvas, shown, shown.text(fmt::format("sandbox.{}", kKnobNames[knob])),
                       {line.min, line.max - kFigureRoom}, Role::Body, {});
            write_line(canvas, shown, fmt::format("{:.2f}", value_of(knob, shown)), line,
                       Role::Body, aligned(kGoldText, Align::Right));
            draw_slider(canvas, sliders_[knob], share_of(knob, shown), knob == line_);
        }
        Menu menu = menu_;
        menu.shows_selection = shown.pointer && button_at(menu, *shown.pointer);
        if (!menu.shows_selection && line_ >= sliders_.size()) {
            menu.shows_selection = true;
            menu.selected = line_ - sliders_.size();
        }
        draw_menu(canvas, shown, menu);
    }

    std::shared_ptr<Screen> play_ = play_screen();
    std::array<Slider, kKnobNames.size()> sliders_{slider_for(0), slider_for(1), slider_for(2)};
    std::size_t line_ = 0;  // a slider, or past those a button
    Menu menu_{.text_ids = {"sandbox.clear", "sandbox.reset"},
               .top_centre = {centre_of(kKnobPanel).x, kKnobPanel.min.y + 68},
               .button_size = {104.0f, 17.0f}};
};

}  // namespace

std::shared_ptr<Screen> sandbox_screen() {
    return std::make_shared<SandboxScreen>();
}

}  // namespace gg::ui
