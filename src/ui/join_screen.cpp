#include "ui/lettering.hpp"
#include "ui/menus.hpp"
#include "ui/page.hpp"
#include "ui/roster.hpp"

namespace gg::ui {
namespace {

constexpr Box kJoinPanel{{22.0f, 48.0f}, {458.0f, 232.0f}};
constexpr Box kJoinWords{{30.0f, 170.0f}, {450.0f, 204.0f}};
constexpr Box kJoinDone{{170.0f, 206.0f}, {310.0f, 224.0f}};

Box card_box(std::size_t seat) {
    constexpr Vec2 kSize{102.0f, 110.0f};
    const Vec2 corner =
        kJoinPanel.min + Vec2{8.0f + (kSize.x + 4) * static_cast<float>(seat), 9.0f};
    return {corner, corner + kSize};
}

void draw_card(const Canvas& canvas, const Shown& shown, std::size_t seat, PlayerIndex player,
               std::optional<DeviceId> device, std::span<const Device> waiting) {
    const Box card = card_box(seat);
    const Box inside = grown(card, -5.0f);
    const float middle = centre_of(card).x;
    canvas.draw_frame(device ? "panel.gold" : "panel", card);
    write_line(canvas, shown, shown.counted("join.player", player + 1),
               {inside.min, {inside.max.x, inside.min.y + 14}}, Role::Label,
               aligned(device ? kGoldText : kGreyedText, Align::Centre));

    view::Pose hero = hero_pose(player, device ? "run" : "idle", shown.moment.ms());
    hero.silhouette = !device;
    if (!device) hero.tint = view::kSlateDark;
    canvas.draw(hero, {middle, card.min.y + 64});

    const Vec2 badge{middle, card.min.y + 78};
    if (device) {
        canvas.draw_centred({device == kKeyboardId ? "device.keyboard" : "device.gamepad"}, badge);
    } else {
        draw_accept_glyphs(canvas, shown, waiting, badge);
    }
    std::string_view words = "join.free";
    if (device) words = device == kKeyboardId ? "join.keyboard" : "join.gamepad";
    write_line(canvas, shown, shown.text(words), {{inside.min.x, inside.max.y - 16}, inside.max},
               Role::Body, aligned(kQuietText, Align::Centre));
}

// Players are numbered in the order in which they join, whatever their devices.
class JoinScreen : public Screen {
public:
    JoinScreen(std::optional<std::int32_t> needed, std::function<Requests(const Seats&)> done)
        : least_(needed.value_or(1)),
          most_(needed.value_or(kMostPlayers)),
          done_(std::move(done)) {}

    Requests handle(const Gesture& gesture, const Shown& /*shown*/) override {
        const bool joined = std::find(seats_.begin(), seats_.end(), gesture.device) != seats_.end();
        const bool unplugged = gesture.kind == Gesture::Interrupt && gesture.device != kKeyboardId;
        const bool clicks = gesture.kind == Gesture::Click;
        const bool clicks_cards =
            clicks && contains({card_box(0).min, card_box(most_ - 1).max}, gesture.pointer);

        if (clicks_back(gesture) || (gesture.leaves() && seats_.empty())) return go_back();
        if (joined && (gesture.leaves() || unplugged || clicks_cards)) {
            std::erase(seats_, gesture.device);
            return {MakeSound{"menu.back"}};
        }
        if (!joined && seats_.size() < most_ && (gesture.kind == Gesture::Accept || clicks_cards)) {
            seats_.push_back(gesture.device);
            return {MakeSound{"take.coin"}};
        }
        if (gesture.kind == Gesture::Accept || (clicks && contains(kJoinDone, gesture.pointer)))
            return finish();
        return {};
    }

    void draw(const Canvas& canvas, const Shown& shown) const override {
        draw_page(canvas, shown, shown.text("join.title"), kJoinPanel);
        const std::vector<Device> waiting = makes_of(shown, [&](const ConnectedDevice& device) {
            return std::find(seats_.begin(), seats_.end(), device.id) == seats_.end();
        });
        // In a game that is under way, the numbers of those who have left are skipped.
        const std::vector<PlayerIndex> roster = roster_of(shown.game);
        const bool is_under_way = least_ == most_ && roster.size() == most_;
        for (std::size_t seat = 0; seat < most_; ++seat) {
            draw_card(canvas, shown, seat,
                      is_under_way ? roster[seat] : static_cast<PlayerIndex>(seat),
                      seat < seats_.size() ? std::optional(seats_[seat]) : std::nullopt, waiting);
        }
        write_block(canvas, shown, shown.text("join.words"), kJoinWords,
                    aligned(kQuietText, Align::Centre));

        const bool ready = seats_.size() >= least_;
        canvas.draw_frame(ready ? "panel.gold" : "panel", kJoinDone);
        write_line(canvas, shown, shown.text("join.done"), grown(kJoinDone, -4.0f), Role::Label,
                   aligned(ready ? kGoldText : kGreyedText, Align::Centre));
        draw_footer(canvas, shown, {});
    }

private:
    Requests finish() const {
        if (seats_.size() < least_) return {MakeSound{"menu.refuse"}};
        Requests requests = done_(seats_);
        requests.insert(requests.end(), {MakeSound{"menu.accept"}, CloseScreen{}});
        return requests;
    }

    std::size_t least_;
    std::size_t most_;
    std::function<Requests(const Seats&)> done_;
    Seats seats_;
};

}  // namespace

std::shared_ptr<Screen> join_screen(std::optional<std::int32_t> needed,
                                    std::function<Requests(const Seats&)> done) {
    return std::make_shared<JoinScreen>(needed, std::move(done));
}

}  // namespace gg::ui
