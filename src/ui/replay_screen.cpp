#include "ui/glyphs.hpp"
#include "ui/hud.hpp"
#include "ui/labels.hpp"
#include "ui/lettering.hpp"
#include "ui/menus.hpp"

namespace gg::ui {
namespace {

constexpr std::array kSpeeds{0.25f, 0.5f, 1.0f, 2.0f, 4.0f, 8.0f};
constexpr std::int32_t kSkipTicks = 5 * kTicksPerSecond;
constexpr std::int32_t kLeapTicks = 60 * kTicksPerSecond;
constexpr float kDeckShownSeconds = 4.0f;

// Over the foot of the HUD, where it hides least of the game.
constexpr Box kDeck{{2.0f, 211.0f}, {478.0f, 269.0f}};

// The buttons, from the left, are for the mouse. Each does what a key does.
enum class DeckKey { Leave, SkipBack, TickBack, Play, TickOn, SkipOn, Slower, Faster };
constexpr Names<8> kDeckLabels{"×", "«", "|<", ">", ">|", "»", "-", "+"};

Box deck_key_box(std::size_t index) {
    constexpr Vec2 kSize{22.0f, 17.0f};
    const Vec2 corner = kDeck.min + Vec2{7.0f + (kSize.x + 1) * static_cast<float>(index), 18.0f};
    return {corner, corner + kSize};
}

SteerReplay changed_speed(const Playback& playback, std::int32_t step) {
    const auto index = std::find(kSpeeds.begin(), kSpeeds.end(), playback.speed) - kSpeeds.begin();
    return {playback.tick, kSpeeds[std::clamp<std::ptrdiff_t>(index + step, 0, kSpeeds.size() - 1)],
            playback.paused};
}

Requests press_deck(DeckKey key, const Playback& playback) {
    const std::int32_t tick = playback.tick;
    switch (key) {
        case DeckKey::Leave:
            return {MakeSound{"menu.back"}, GoToTitle{}};
        case DeckKey::SkipBack:
            return {SteerReplay{tick - kSkipTicks, playback.speed, playback.paused}};
        case DeckKey::SkipOn:
            return {SteerReplay{tick + kSkipTicks, playback.speed, playback.paused}};
        case DeckKey::TickBack:
            return {SteerReplay{tick - 1, playback.speed, true}};
        case DeckKey::TickOn:
            return {SteerReplay{tick + 1, playback.speed, true}};
        case DeckKey::Slower:
            return {changed_speed(playback, -1)};
        case DeckKey::Faster:
            return {changed_speed(playback, 1)};
        case DeckKey::Play:
            break;
    }
    return {SteerReplay{tick < playback.last_tick ? tick : 0, playback.speed, !playback.paused}};
}

std::optional<DeckKey> deck_key_for(const Gesture& gesture, bool paused) {
    if (gesture.leaves()) return DeckKey::Leave;
    if (gesture.kind == Gesture::Accept) return DeckKey::Play;
    if (gesture.kind == Gesture::Left) return paused ? DeckKey::TickBack : DeckKey::SkipBack;
    if (gesture.kind == Gesture::Right) return paused ? DeckKey::TickOn : DeckKey::SkipOn;
    if (gesture.kind == Gesture::Up) return DeckKey::Faster;
    if (gesture.kind == Gesture::Down) return DeckKey::Slower;
    for (std::size_t index = 0; index < kDeckLabels.size(); ++index) {
        if (gesture.kind == Gesture::Click && contains(deck_key_box(index), gesture.pointer))
            return static_cast<DeckKey>(index);
    }
    return std::nullopt;
}

void draw_deck_keys(const Canvas& canvas, const Shown& shown) {
    for (std::size_t index = 0; index < kDeckLabels.size(); ++index) {
        const Box box = deck_key_box(index);
        const bool pointed = shown.pointer && contains(box, *shown.pointer);
        const bool pauses = static_cast<DeckKey>(index) == DeckKey::Play && !shown.playback.paused;
        canvas.draw_frame(pointed ? "panel.gold" : "panel", box);
        write_line(canvas, shown, pauses ? "||" : kDeckLabels[index], grown(box, -2.0f),
                   Role::Label, aligned(pointed ? kGoldText : kPlainText, Align::Centre));
    }
}

void draw_approximate(const Canvas& canvas, const Shown& shown) {
    constexpr Box kPanel{{100.0f, 46.0f}, {380.0f, 76.0f}};
    canvas.draw_frame("panel.gold", kPanel, kSeeThrough);
    write_block(canvas, shown, shown.text("replay.approximate"), grown(kPanel, -4.0f),
                {.color = view::kGold, .align = Align::Centre});
}

class ReplayScreen : public Screen {
public:
    Requests handle(const Gesture& gesture, const Shown& shown) override {
        const Playback& playback = shown.playback;
        seconds_untouched_ = 0.0f;
        if (const std::optional<float> share = operate(timeline_, gesture)) {
            const auto length = static_cast<float>(playback.last_tick);
            dragged_to_ = {view::pixel(*share * length), playback.speed, playback.paused};
            return {};
        }
        if (gesture.kind == Gesture::Page)
            return {SteerReplay{playback.tick + gesture.amount * kLeapTicks, playback.speed,
                                playback.paused}};
        if (gesture.kind == Gesture::Interrupt && gesture.seated)
            return {SteerReplay{playback.tick, playback.speed, true}};
        const std::optional<DeckKey> key = deck_key_for(gesture, playback.paused);
        return key ? press_deck(*key, playback) : Requests{};
    }

    Requests let_pass(float seconds) override {
        seconds_untouched_ += seconds;
        if (!dragged_to_) return {};
        return {*std::exchange(dragged_to_, std::nullopt)};
    }

    std::vector<Box> draw_in_world(const Canvas& canvas, const Shown& shown) const override {
        return draw_labels(canvas, shown);
    }

    void draw(const Canvas& canvas, const Shown& shown) const override {
        draw_hud(canvas, shown);
        if (shown.playback.approximate) draw_approximate(canvas, shown);
        if (shown.playback.paused || seconds_untouched_ < kDeckShownSeconds)
            draw_deck(canvas, shown);
    }

private:
    void draw_deck(const Canvas& canvas, const Shown& shown) const {
        const Playback& playback = shown.playback;
        canvas.draw_frame("panel", kDeck);
        draw_slider(canvas, timeline_, fraction(playback.tick, playback.last_tick), true);
        draw_deck_keys(canvas, shown);

        const Box last_key = deck_key_box(kDeckLabels.size() - 1);
        const Box figures{{last_key.max.x + 5, last_key.min.y}, {kDeck.max.x - 8, last_key.max.y}};
        write_line(canvas, shown,
                   shown.text("replay.speed", {{"speed", fmt::format("{}", playback.speed)}}),
                   figures, Role::Body, kGoldText);
        write_line(canvas, shown,
                   shown.text("replay.time", {{"tick", std::to_string(playback.tick)},
                                              {"time", clock_text(shown, playback.tick)},
                                              {"end", clock_text(shown, playback.last_tick)}}),
                   {figures.min + Vec2{36.0f, 0.0f}, figures.max}, Role::Body,
                   {.align = Align::Right});

        const std::array hints{
            Hint{"accept", shown.text(playback.paused ? "replay.play" : "replay.pause")},
            Hint{"horizontal", shown.text(playback.paused ? "replay.tick" : "replay.seek")},
            Hint{"vertical", shown.text("replay.faster")}};
        draw_hints(canvas, shown, hints, shown.menu_device, {kFrameCentre.x, kDeck.max.y - 12},
                   size_of(kDeck).x);
    }

    Slider timeline_{{kDeck.min + Vec2{8.0f, 8.0f}, {kDeck.max.x - 8, kDeck.min.y + 13}}};
    // A mouse moves many times a frame, and only the last place is worth seeking.
    std::optional<SteerReplay> dragged_to_;
    float seconds_untouched_ = 0.0f;
};

}  // namespace

std::shared_ptr<Screen> replay_screen() {
    return std::make_shared<ReplayScreen>();
}

}  // namespace gg::ui
