#include "ui/characters/character_choice.hpp"
#include "ui/characters/portrait.hpp"
#include "ui/screens/drop_in_menu.hpp"
#include "ui/screens/menus.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text_layout.hpp"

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

void draw_join_card(const Canvas& canvas, const UiContext& ctx, std::size_t seat,
                    PlayerIndex player, const Character& character, std::optional<DeviceId> device,
                    std::span<const DeviceKind> free_kinds) {
    const Box card = join_card_box(seat);
    const Box inside = inflated(card, -5.0f);
    const float middle = centre_of(card).x;
    canvas.draw_nine_slice(device ? "panel.gold" : "panel", card);
    draw_text_line(canvas, ctx, ctx.text_with_count("join.player", player + 1),
                   {inside.min, {inside.max.x, inside.min.y + 14}}, TextRole::Label,
                   aligned(device ? kGoldText : kGreyedText, Align::Centre));

    const Vec2 foot{middle, card.min.y + 64};
    if (device) {
        draw_portrait(canvas, character, player, "run", ctx.render_state.time_ms(), foot);
    } else {
        draw_silhouette(canvas, character, player, foot, render::kSlateDark);
    }

    const Vec2 badge{middle, card.min.y + 78};
    if (device) {
        canvas.draw_centred({device == kKeyboardId ? "device.keyboard" : "device.gamepad"}, badge);
    } else {
        draw_accept_glyphs(canvas, ctx, free_kinds, badge);
    }
    std::string_view text_id = "join.free";
    if (device) text_id = device == kKeyboardId ? "join.keyboard" : "join.gamepad";
    draw_text_line(canvas, ctx, ctx.text(text_id), {{inside.min.x, inside.max.y - 16}, inside.max},
                   TextRole::Body, aligned(kMutedText, Align::Centre));
}

void draw_character_arrows(const Canvas& canvas, std::size_t seat) {
    const Box card = join_card_box(seat);
    for (const float side : {-1.0f, 1.0f}) {
        canvas.draw({"arrow", render::AtDirection{{side, 0.0f}}},
                    {centre_of(card).x + 38 * side, card.min.y + 48});
    }
}

// Players are numbered in the order in which they join, whatever their devices.
class JoinScreen : public Screen {
public:
    JoinScreen(std::optional<std::int32_t> needed, std::function<Requests(const Seats&)> on_done)
        : min_players_(needed.value_or(1)),
          max_players_(needed.value_or(kMaxPlayers)),
          on_done_(std::move(on_done)) {}

    Requests handle(const UiEvent& event, const UiContext& ctx) override {
        if (event.kind == UiEvent::Left || event.kind == UiEvent::Right)
            return change_character(event, ctx);
        const bool joined = std::find(seats_.begin(), seats_.end(), event.device) != seats_.end();
        const bool unplugged = event.kind == UiEvent::Interrupt && event.device != kKeyboardId;
        const bool is_click = event.kind == UiEvent::Click;
        const bool clicks_cards =
            is_click &&
            contains({join_card_box(0).min, join_card_box(max_players_ - 1).max}, event.pointer);

        if (clicks_back(event) || (event.is_cancel() && seats_.empty())) return go_back();
        if (joined && (event.is_cancel() || unplugged || clicks_cards)) {
            std::erase(seats_, event.device);
            return {PlayUiSound{"menu.back"}};
        }
        if (!joined && seats_.size() < max_players_ &&
            (event.kind == UiEvent::Accept || clicks_cards)) {
            seats_.push_back(event.device);
            return {PlayUiSound{"take.coin"}};
        }
        if (event.kind == UiEvent::Accept || (is_click && contains(kJoinDoneButton, event.pointer)))
            return finish();
        return {};
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        draw_page(canvas, ctx, ctx.text("join.title"), kJoinPanel);
        const std::vector<DeviceKind> free_kinds =
            device_kinds(ctx, [&](const ConnectedDevice& device) {
                return std::find(seats_.begin(), seats_.end(), device.id) == seats_.end();
            });
        // In a game in progress, the numbers of players who have left are skipped.
        const std::vector<PlayerIndex> roster = local_humans(ctx);
        const bool is_in_progress = min_players_ == max_players_ && roster.size() == max_players_;
        for (std::size_t seat = 0; seat < max_players_; ++seat) {
            const PlayerIndex player =
                is_in_progress ? roster[seat] : static_cast<PlayerIndex>(seat);
            const bool is_taken = seat < seats_.size();
            draw_join_card(canvas, ctx, seat, player,
                           is_in_progress ? ctx.scene().players[player].character
                                          : chosen_character(ctx, player),
                           is_taken ? std::optional(seats_[seat]) : std::nullopt, free_kinds);
            if (is_taken && offers_characters(ctx)) draw_character_arrows(canvas, seat);
        }
        draw_text_block(canvas, ctx, ctx.text("join.words"), kJoinHelpBox,
                        aligned(kMutedText, Align::Centre));

        const bool ready = seats_.size() >= min_players_;
        canvas.draw_nine_slice(ready ? "panel.gold" : "panel", kJoinDoneButton);
        draw_text_line(canvas, ctx, ctx.text("join.done"), inflated(kJoinDoneButton, -4.0f),
                       TextRole::Label, aligned(ready ? kGoldText : kGreyedText, Align::Centre));
        draw_footer(canvas, ctx, {});
    }

private:
    // The players of a game in progress keep their characters.
    bool offers_characters(const UiContext& ctx) const {
        return min_players_ < max_players_ && has_choice_of_characters(ctx);
    }

    Requests change_character(const UiEvent& event, const UiContext& ctx) const {
        const auto seat = std::find(seats_.begin(), seats_.end(), event.device);
        if (seat == seats_.end() || !offers_characters(ctx)) return {};
        return {PlayUiSound{"menu.move"},
                step_character(ctx, static_cast<PlayerIndex>(seat - seats_.begin()),
                               event.kind == UiEvent::Left ? -1 : 1)};
    }

    Requests finish() const {
        if (seats_.size() < min_players_) return {PlayUiSound{"menu.refuse"}};
        Requests requests = on_done_(seats_);
        requests.insert(requests.end(), {PlayUiSound{"menu.accept"}, CloseScreen{}});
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
