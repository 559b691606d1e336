#include "ui/hud/hud.hpp"
#include "ui/hud/world_labels.hpp"
#include "ui/playback/script_panel.hpp"
#include "ui/screens/menus.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

constexpr std::array kSpeeds{0.25f, 0.5f, 1.0f, 2.0f, 4.0f, 8.0f};
constexpr std::int32_t kSkipTicks = 5 * kTicksPerSecond;
constexpr std::int32_t kLongSkipTicks = 60 * kTicksPerSecond;
constexpr float kTransportVisibleSeconds = 4.0f;

// The playback controls cover the bottom of the HUD, where they hide the least of the game.
constexpr Box kTransportPanel{{2.0f, 211.0f}, {478.0f, 269.0f}};
// The top of the hotbar is this far below the top of that panel.
constexpr float kHotbarGap = 19.0f;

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

ControlReplay step_speed(const ReplayStatus& playback, std::int32_t step) {
    const auto index = std::find(kSpeeds.begin(), kSpeeds.end(), playback.speed) - kSpeeds.begin();
    return {playback.tick, kSpeeds[std::clamp<std::ptrdiff_t>(index + step, 0, kSpeeds.size() - 1)],
            playback.paused};
}

Requests press_transport_button(TransportButton pressed, const ReplayStatus& playback) {
    const std::int32_t tick = playback.tick;
    switch (pressed) {
        case TransportButton::Leave:
            return {PlayUiSound{"menu.back"}, GoToTitle{}};
        case TransportButton::SkipBack:
            return {ControlReplay{tick - kSkipTicks, playback.speed, playback.paused}};
        case TransportButton::SkipForward:
            return {ControlReplay{tick + kSkipTicks, playback.speed, playback.paused}};
        case TransportButton::TickBack:
            return {ControlReplay{tick - 1, playback.speed, true}};
        case TransportButton::TickForward:
            return {ControlReplay{tick + 1, playback.speed, true}};
        case TransportButton::Slower:
            return {step_speed(playback, -1)};
        case TransportButton::Faster:
            return {step_speed(playback, 1)};
        case TransportButton::Play:
            break;
    }
    return {ControlReplay{tick < playback.last_tick ? tick : 0, playback.speed, !playback.paused}};
}

std::optional<TransportButton> transport_button_for(const UiEvent& event, bool paused) {
    if (event.is_cancel()) return TransportButton::Leave;
    if (event.kind == UiEvent::Accept) return TransportButton::Play;
    if (event.kind == UiEvent::Left)
        return paused ? TransportButton::TickBack : TransportButton::SkipBack;
    if (event.kind == UiEvent::Right)
        return paused ? TransportButton::TickForward : TransportButton::SkipForward;
    if (event.kind == UiEvent::Up) return TransportButton::Faster;
    if (event.kind == UiEvent::Down) return TransportButton::Slower;
    for (std::size_t index = 0; index < kTransportLabels.size(); ++index) {
        if (event.kind == UiEvent::Click && contains(transport_button_box(index), event.pointer))
            return static_cast<TransportButton>(index);
    }
    return std::nullopt;
}

void draw_transport_buttons(const Canvas& canvas, const UiContext& ctx) {
    for (std::size_t index = 0; index < kTransportLabels.size(); ++index) {
        const Box box = transport_button_box(index);
        const bool hovered = ctx.pointer && contains(box, *ctx.pointer);
        const bool pauses =
            static_cast<TransportButton>(index) == TransportButton::Play && !ctx.playback.paused;
        canvas.draw_nine_slice(hovered ? "panel.gold" : "panel", box);
        draw_text_line(canvas, ctx, pauses ? "||" : kTransportLabels[index], inflated(box, -2.0f),
                       TextRole::Label, aligned(hovered ? kGoldText : kPlainText, Align::Centre));
    }
}

// A script shows the game's own tick, which is the one that its failures name.
std::string time_text(const UiContext& ctx) {
    const ReplayStatus& playback = ctx.playback;
    if (playback.script) return ctx.text("script.tick", {{"tick", std::to_string(ctx.game.tick)}});
    return ctx.text("replay.time", {{"tick", std::to_string(playback.tick)},
                                    {"time", clock_text(ctx, playback.tick)},
                                    {"end", clock_text(ctx, playback.last_tick)}});
}

void draw_approximate_warning(const Canvas& canvas, const UiContext& ctx) {
    constexpr Box kPanel{{100.0f, 46.0f}, {380.0f, 76.0f}};
    canvas.draw_nine_slice("panel.gold", kPanel, kTranslucent);
    draw_text_block(canvas, ctx, ctx.text("replay.approximate"), inflated(kPanel, -4.0f),
                    {.color = render::kGold, .align = Align::Centre});
}

class ReplayScreen : public Screen {
public:
    Requests handle(const UiEvent& event, const UiContext& ctx) override {
        const ReplayStatus& playback = ctx.playback;
        idle_seconds_ = 0.0f;
        const std::optional<float> ratio =
            playback.script ? std::nullopt : handle_event(timeline_, event);
        if (ratio) {
            const auto length = static_cast<float>(playback.last_tick);
            pending_seek_ = {render::pixel(*ratio * length), playback.speed, playback.paused};
            return {};
        }
        if (event.kind == UiEvent::Page)
            return {ControlReplay{playback.tick + event.amount * kLongSkipTicks, playback.speed,
                                  playback.paused}};
        if (event.kind == UiEvent::Interrupt && event.from_player)
            return {ControlReplay{playback.tick, playback.speed, true}};
        const std::optional<TransportButton> pressed = transport_button_for(event, playback.paused);
        return pressed ? press_transport_button(*pressed, playback) : Requests{};
    }

    Requests update(float seconds) override {
        idle_seconds_ += seconds;
        if (!pending_seek_) return {};
        return {*std::exchange(pending_seek_, std::nullopt)};
    }

    std::vector<Box> draw_in_world(const Canvas& canvas, const UiContext& ctx) const override {
        return draw_world_labels(canvas, ctx, goal_arrow_);
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        draw_hud(canvas, ctx);
        if (ctx.playback.approximate) draw_approximate_warning(canvas, ctx);
        const bool shows_transport =
            ctx.playback.paused || idle_seconds_ < kTransportVisibleSeconds;
        if (shows_transport) draw_transport(canvas, ctx);
        if (ctx.playback.script) {
            draw_script_panel(canvas, ctx, *ctx.playback.script,
                              shows_transport ? kTransportPanel
                                              : translated(kTransportPanel, {0.0f, kHotbarGap}));
        }
    }

private:
    void draw_transport(const Canvas& canvas, const UiContext& ctx) const {
        const ReplayStatus& playback = ctx.playback;
        canvas.draw_nine_slice("panel", kTransportPanel);
        const std::optional<ScriptStatus>& script = playback.script;
        draw_slider(canvas, timeline_,
                    script ? fraction(script->line, script->last_line)
                           : fraction(playback.tick, playback.last_tick),
                    !script);
        draw_transport_buttons(canvas, ctx);

        const Box last_button = transport_button_box(kTransportLabels.size() - 1);
        const Box readout{{last_button.max.x + 5, last_button.min.y},
                          {kTransportPanel.max.x - 8, last_button.max.y}};
        draw_text_line(canvas, ctx,
                       ctx.text("replay.speed", {{"speed", fmt::format("{}", playback.speed)}}),
                       readout, TextRole::Body, kGoldText);
        draw_text_line(canvas, ctx, time_text(ctx), {readout.min + Vec2{36.0f, 0.0f}, readout.max},
                       TextRole::Body, {.align = Align::Right});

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
    std::optional<ControlReplay> pending_seek_;
    float idle_seconds_ = 0.0f;
    mutable GoalArrow goal_arrow_;  // drawing moves it
};

}  // namespace

std::shared_ptr<Screen> replay_screen() {
    return std::make_shared<ReplayScreen>();
}

}  // namespace gg::ui
