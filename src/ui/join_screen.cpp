#include "ui/lettering.hpp"
#include "ui/menus.hpp"
#include "ui/page.hpp"
#include "ui/roster.hpp"

namespace gg::ui {
namespace {

constexpr Box kJoinPanel{{22.0f, 48.0f}, {458.0f, 232.0f}};
constexpr Box kJoinHelpBox{{30.0f, 170.0f}, {450.0f, 204.0f}};
constexpr Box kJoinDoneButton{{170.0f, 206.0f}, {310.0f, 224.0f}};

Box join_card_box(std::size_t seat) {
    constexpr Vec2 kSize{102.0f, 110.0f};
    const Vec2 corner =
        kJoinPanel.min + Vec2{8.0f + (kSize.x + 4) * static_cast<float>(seat), 9.0f};
    return {corner, corner + kSize};
}

void draw_join_card(const Canvas& canvas, const Shown& ctx, std::size_t seat, PlayerIndex player,
                    std::optional<DeviceId> device, std::span<const Device> free_kinds) {
    const Box card = join_card_box(seat);
    const Box inside = grown(card, -5.0f);
    const float middle = centre_of(card).x;
    canvas.draw_frame(device ? "panel.gold" : "panel", card);
    write_line(canvas, ctx, ctx.counted("join.player", player + 1),
               {inside.min, {inside.max.x, inside.min.y + 14}}, Role::Label,
               aligned(device ? kGoldText : kGreyedText, Align::Centre));

    view::Pose hero = hero_pose(player, device ? "run" : "idle", ctx.moment.ms());
    hero.silhouette = !device;
    if (!device) hero.tint = view::kSlateDark;
    canvas.draw(hero, {middle, card.min.y + 64});

    const Vec2 badge{middle, card.min.y + 78};
    if (device) {
        canvas.draw_centred({device == kKeyboardId ? "device.keyboard" : "device.gamepad"}, badge);
    } else {
        draw_accept_glyphs(canvas, ctx, free_kinds, badge);
    }
    std::string_view text_id = "join.free";
    if (device) text_id = device == kKeyboardId ? "join.keyboard" : "join.gamepad";
    write_line(canvas, ctx, ctx.text(text_id), {{inside.min.x, inside.max.y - 16}, inside.max},
               Role::Body, aligned(kQuietText, Align::Centre));
}

// Players are numbered in the order in which they join, whatever their devices.
class JoinScreen : public Screen {
public:
    JoinScreen(std::optional<std::int32_t> needed, std::function<Requests(const Seats&)> on_done)
        : min_players_(needed.value_or(1)),
          max_players_(needed.value_or(kMostPlayers)),
          on_done_(std::move(on_done)) {}

    Requests handle(const Gesture& event, const Shown& /*ctx*/) override {
        const bool joined = std::find(seats_.begin(), seats_.end(), event.device) != seats_.end();
        const bool unplugged = event.kind == Gesture::Interrupt && event.device != kKeyboardId;
        const bool is_click = event.kind == Gesture::Click;
        const bool clicks_cards =
            is_click &&
            contains({join_card_box(0).min, join_card_box(max_players_ - 1).max}, event.pointer);

        if (clicks_back(event) || (event.leaves() && seats_.empty())) return go_back();
        if (joined && (event.leaves() || unplugged || clicks_cards)) {
            std::erase(seats_, event.device);
            return {MakeSound{"menu.back"}};
        }
        if (!joined && seats_.size() < max_players_ &&
            (event.kind == Gesture::Accept || clicks_cards)) {
            seats_.push_back(event.device);
            return {MakeSound{"take.coin"}};
        }
        if (event.kind == Gesture::Accept || (is_click && contains(kJoinDoneButton, event.pointer)))
            return finish();
        return {};
    }

    void draw(const Canvas& canvas, const Shown& ctx) const override {
        draw_page(canvas, ctx, ctx.text("join.title"), kJoinPanel);
        const std::vector<Device> free_kinds = makes_of(ctx, [&](const ConnectedDevice& device) {
            return std::find(seats_.begin(), seats_.end(), device.id) == seats_.end();
        });
        // In a game in progress, the numbers of players who have left are skipped.
        const std::vector<PlayerIndex> roster = roster_of(ctx.game);
        const bool is_in_progress = min_players_ == max_players_ && roster.size() == max_players_;
        for (std::size_t seat = 0; seat < max_players_; ++seat) {
            draw_join_card(
                canvas, ctx, seat, is_in_progress ? roster[seat] : static_cast<PlayerIndex>(seat),
                seat < seats_.size() ? std::optional(seats_[seat]) : std::nullopt, free_kinds);
        }
        write_block(canvas, ctx, ctx.text("join.words"), kJoinHelpBox,
                    aligned(kQuietText, Align::Centre));

        const bool ready = seats_.size() >= min_players_;
        canvas.draw_frame(ready ? "panel.gold" : "panel", kJoinDoneButton);
        write_line(canvas, ctx, ctx.text("join.done"), grown(kJoinDoneButton, -4.0f), Role::Label,
                   aligned(ready ? kGoldText : kGreyedText, Align::Centre));
        draw_footer(canvas, ctx, {});
    }

private:
    Requests finish() const {
        if (seats_.size() < min_players_) return {MakeSound{"menu.refuse"}};
        Requests requests = on_done_(seats_);
        requests.insert(requests.end(), {MakeSound{"menu.accept"}, CloseScreen{}});
        return requests;
    }

    std::size_t min_players_;
    std::size_t max_players_;
    std::function<Requests(const Seats&)> on_done_;
    Seats seats_;
};

}  // namespace

std::shared_ptr<Screen> join_screen(std::optional<std::int32_t> needed,
                                    std::function<Requests(const Seats&)> on_done) {
    return std::make_shared<JoinScreen>(needed, std::move(on_done));
}

}  // namespace gg::ui
