#include "ui/glyphs.hpp"
#include "ui/hud.hpp"
#include "ui/labels.hpp"
#include "ui/lettering.hpp"
#include "ui/menus.hpp"

namespace gg::ui {
namespace {

constexpr std::array kSpeeds{0.25f, 0.5f, 1.0f, 2.0f, 4.0f, 8.0f};
constexpr std::int32_t kSkipTicks = 5 * kTicksPerSecond;
constexpr std::int32_t kLongSkipTicks = 60 * kTicksPerSecond;
constexpr float kTransportVisibleSeconds = 4.0f;

// The playback controls cover the bottom of the HUD, where they hide the least of the game.
constexpr Box kTransportPanel{{2.0f, 211.0f}, {478.0f, 269.0f}};

// The clickable playback buttons, from left to right. Each has a keyboard equivalent.
enum class TransportButton {
    Leave,
    SkipBack,
    TickBack,
    Play,
    TickForward,
    SkipForward,
    Slower,
    Faster
};
constexpr Names<8> kTransportLabels{"×", "«", "|<", ">", ">|", "»", "-", "+"};

Box transport_button_box(std::size_t index) {
    constexpr Vec2 kSize{22.0f, 17.0f};
    const Vec2 corner =
        kTransportPanel.min + Vec2{7.0f + (kSize.x + 1) * static_cast<float>(index), 18.0f};
    return {corner, corner + kSize};
}

SteerReplay step_speed(const Playback& playback, std::int32_t step) {
    const auto index = std::find(kSpeeds.begin(), kSpeeds.end(), playback.speed) - kSpeeds.begin();
    return {playback.tick, kSpeeds[std::clamp<std::ptrdiff_t>(index + step, 0, kSpeeds.size() - 1)],
            playback.paused};
}

Requests press_transport_button(TransportButton pressed, const Playback& playback) {
    const std::int32_t tick = playback.tick;
    switch (pressed) {
        case TransportButton::Leave:
            return {MakeSound{"menu.back"}, GoToTitle{}};
        case TransportButton::SkipBack:
            return {SteerReplay{tick - kSkipTicks, playback.speed, playback.paused}};
        case TransportButton::SkipForward:
            return {SteerReplay{tick + kSkipTicks, playback.speed, playback.paused}};
        case TransportButton::TickBack:
            return {SteerReplay{tick - 1, playback.speed, true}};
        case TransportButton::TickForward:
            return {SteerReplay{tick + 1, playback.speed, true}};
        case TransportButton::Slower:
            return {step_speed(playback, -1)};
        case TransportButton::Faster:
            return {step_speed(playback, 1)};
        case TransportButton::Play:
            break;
    }
    return {SteerReplay{tick < playback.last_tick ? tick : 0, playback.speed, !playback.paused}};
}

std::optional<TransportButton> transport_button_for(const Gesture& event, bool paused) {
    if (event.leaves()) return TransportButton::Leave;
    if (event.kind == Gesture::Accept) return TransportButton::Play;
    if (event.kind == Gesture::Left)
        return paused ? TransportButton::TickBack : TransportButton::SkipBack;
    if (event.kind == Gesture::Right)
        return paused ? TransportButton::TickForward : TransportButton::SkipForward;
    if (event.kind == Gesture::Up) return TransportButton::Faster;
    if (event.kind == Gesture::Down) return TransportButton::Slower;
    for (std::size_t index = 0; index < kTransportLabels.size(); ++index) {
        if (event.kind == Gesture::Click && contains(transport_button_box(index), event.pointer))
            return static_cast<TransportButton>(index);
    }
    return std::nullopt;
}

void draw_transport_buttons(const Canvas& canvas, const Shown& ctx) {
    for (std::size_t index = 0; index < kTransportLabels.size(); ++index) {
        const Box box = transport_button_box(index);
        const bool hovered = ctx.pointer && contains(box, *ctx.pointer);
        const bool pauses =
            static_cast<TransportButton>(index) == TransportButton::Play && !ctx.playback.paused;
        canvas.draw_frame(hovered ? "panel.gold" : "panel", box);
        write_line(canvas, ctx, pauses ? "||" : kTransportLabels[index], grown(box, -2.0f),
                   Role::Label, aligned(hovered ? kGoldText : kPlainText, Align::Centre));
    }
}

void draw_approximate_warning(const Canvas& canvas, const Shown& ctx) {
    constexpr Box kPanel{{100.0f, 46.0f}, {380.0f, 76.0f}};
    canvas.draw_frame("panel.gold", kPanel, kSeeThrough);
    write_block(canvas, ctx, ctx.text("replay.approximate"), grown(kPanel, -4.0f),
                {.color = view::kGold, .align = Align::Centre});
}

class ReplayScreen : public Screen {
public:
    Requests handle(const Gesture& event, const Shown& ctx) override {
        const Playback& playback = ctx.playback;
        idle_seconds_ = 0.0f;
        if (const std::optional<float> share = operate(timeline_, event)) {
            const auto length = static_cast<float>(playback.last_tick);
            pending_seek_ = {view::pixel(*share * length), playback.speed, playback.paused};
            return {};
        }
        if (event.kind == Gesture::Page)
            return {SteerReplay{playback.tick + event.amount * kLongSkipTicks, playback.speed,
                                playback.paused}};
        if (event.kind == Gesture::Interrupt && event.seated)
            return {SteerReplay{playback.tick, playback.speed, true}};
        const std::optional<TransportButton> pressed = transport_button_for(event, playback.paused);
        return pressed ? press_transport_button(*pressed, playback) : Requests{};
    }

    Requests let_pass(float seconds) override {
        idle_seconds_ += seconds;
        if (!pending_seek_) return {};
        return {*std::exchange(pending_seek_, std::nullopt)};
    }

    std::vector<Box> draw_in_world(const Canvas& canvas, const Shown& ctx) const override {
        return draw_labels(canvas, ctx);
    }

    void draw(const Canvas& canvas, const Shown& ctx) const override {
        draw_hud(canvas, ctx);
        if (ctx.playback.approximate) draw_approximate_warning(canvas, ctx);
        if (ctx.playback.paused || idle_seconds_ < kTransportVisibleSeconds)
            draw_transport(canvas, ctx);
    }

private:
    void draw_transport(const Canvas& canvas, const Shown& ctx) const {
        const Playback& playback = ctx.playback;
        canvas.draw_frame("panel", kTransportPanel);
        draw_slider(canvas, timeline_, fraction(playback.tick, playback.last_tick), true);
        draw_transport_buttons(canvas, ctx);

        const Box last_button = transport_button_box(kTransportLabels.size() - 1);
        const Box readout{{last_button.max.x + 5, last_button.min.y},
                          {kTransportPanel.max.x - 8, last_button.max.y}};
        write_line(canvas, ctx,
                   ctx.text("replay.speed", {{"speed", fmt::format("{}", playback.speed)}}),
                   readout, Role::Body, kGoldText);
        write_line(canvas, ctx,
                   ctx.text("replay.time", {{"tick", std::to_string(playback.tick)},
                                            {"time", clock_text(ctx, playback.tick)},
                                            {"end", clock_text(ctx, playback.last_tick)}}),
                   {readout.min + Vec2{36.0f, 0.0f}, readout.max}, Role::Body,
                   {.align = Align::Right});

        const std::array hints{
            Hint{"accept", ctx.text(playback.paused ? "replay.play" : "replay.pause")},
            Hint{"horizontal", ctx.text(playback.paused ? "replay.tick" : "replay.seek")},
            Hint{"vertical", ctx.text("replay.faster")}};
        draw_hints(canvas, ctx, hints, ctx.menu_device,
                   {kFrameCentre.x, kTransportPanel.max.y - 12}, size_of(kTransportPanel).x);
    }

    Slider timeline_{{kTransportPanel.min + Vec2{8.0f, 8.0f},
                      {kTransportPanel.max.x - 8, kTransportPanel.min.y + 13}}};
    // The mouse can move many times in a frame, so only its last position is sought.
    std::optional<SteerReplay> pending_seek_;
    float idle_seconds_ = 0.0f;
};

}  // namespace

std::shared_ptr<Screen> replay_screen() {
    return std::make_shared<ReplayScreen>();
}

}  // namespace gg::ui
