#include "ui/characters/character_screen.hpp"

#include "ui/characters/character_card.hpp"
#include "ui/characters/character_choice.hpp"
#include "ui/characters/portrait.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

constexpr Box kCharacterPanel{{10.0f, 28.0f}, {470.0f, 246.0f}};
constexpr Vec2 kRosterTile{52.0f, 46.0f};
constexpr float kRosterPitch = 56.0f;
constexpr float kRosterTop = 34.0f;
constexpr std::size_t kRosterTiles = 7;

// One player who is choosing.
struct Chooser {
    PlayerIndex seat = 0;
    std::optional<DeviceId> device{};    // none to go by the player that an event comes from
    std::optional<std::size_t> index{};  // none until the cursor leaves the last choice
    bool is_ready = false;

    std::size_t cursor(const UiContext& ctx) const {
        return index.value_or(chosen_index(ctx, seat));
    }
};

// The row of characters. It shows one page of them, and an arrow at each end if there are more.
struct CharacterStrip {
    CharacterStrip(const UiContext& ctx, std::size_t shown)
        : count(ctx.rules().characters.names().size()),
          first(shown - shown % kRosterTiles),
          end(std::min(count, first + kRosterTiles)) {}

    Box tile(std::size_t index) const {
        const float from_middle =
            static_cast<float>(index - first) - static_cast<float>(end - first - 1) / 2;
        const Vec2 corner{kFrameCentre.x + kRosterPitch * from_middle - kRosterTile.x / 2,
                          kRosterTop};
        return {corner, corner + kRosterTile};
    }
    std::optional<std::size_t> tile_at(Vec2 point) const {
        for (std::size_t index = first; index < end; ++index) {
            if (contains(tile(index), point)) return index;
        }
        return std::nullopt;
    }
    bool has_pages() const { return count > kRosterTiles; }
    static Box arrow(float side) {
        return box_around({kFrameCentre.x + 210 * side, kRosterTop + kRosterTile.y / 2}, 12.0f);
    }
    // Returns the nearest character of the next or the previous page.
    std::size_t beyond(float side) const { return (side > 0 ? end : first + count - 1) % count; }

    std::size_t count;
    std::size_t first;
    std::size_t end;
};

class CharacterScreen : public Screen {
public:
    CharacterScreen(std::vector<Chooser> choosers, bool joins_game)
        : choosers_(std::move(choosers)), joins_game_(joins_game) {}

    Requests handle(const UiEvent& event, const UiContext& ctx) override {
        const bool is_unplugged = joins_game_ && event.kind == UiEvent::Interrupt &&
                                  event.device == choosers_.front().device;
        if (clicks_back(event) || is_unplugged) return go_back();
        Chooser* const chooser = chooser_of(event);
        if (event.is_cancel()) {
            if (!chooser || !std::exchange(chooser->is_ready, false)) return go_back();
            return {PlayUiSound{"menu.back"}};
        }
        if (!chooser) return {};
        if (event.is_pointer()) return handle_pointer(*chooser, event, ctx);
        if (event.kind == UiEvent::Accept) return accept(*chooser, ctx);

        std::int32_t step = event.kind == UiEvent::Scroll ? std::clamp(event.amount, -1, 1) : 0;
        if (event.kind == UiEvent::Left) step = -1;
        if (event.kind == UiEvent::Right) step = 1;
        return move_to(*chooser, wrap_index(chooser->cursor(ctx), step, roster(ctx).count), ctx);
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        draw_page(canvas, ctx, ctx.text("characters.title"), kCharacterPanel);
        const CharacterStrip page = roster(ctx);
        for (std::size_t index = page.first; index < page.end; ++index)
            draw_tile(canvas, ctx, index, page.tile(index));
        for (const float side : {-1.0f, 1.0f}) {
            if (page.has_pages())
                canvas.draw({"arrow", render::AtDirection{{side, 0.0f}}},
                            centre_of(CharacterStrip::arrow(side)));
        }
        for (std::size_t place = 0; place < choosers_.size(); ++place)
            draw_card(canvas, ctx, choosers_[place], card_box(place));
        const std::array hints{Hint{"horizontal", ctx.text("menu.hint.change")},
                               Hint{"accept", ctx.text("menu.hint.choose")}};
        draw_footer(canvas, ctx, hints);
    }

private:
    CharacterStrip roster(const UiContext& ctx) const {
        return {ctx, choosers_[last_moved_].cursor(ctx)};
    }

    Box card_box(std::size_t place) const {
        const Box all{{kCharacterPanel.min.x + 5, kRosterTop + kRosterTile.y + 2},
                      kCharacterPanel.max - Vec2{5.0f, 5.0f}};
        const float width = std::floor(size_of(all).x / static_cast<float>(choosers_.size()));
        const float left = all.min.x + width * static_cast<float>(place);
        return {{left + 1, all.min.y}, {left + width - 1, all.max.y}};
    }

    // A lone player may use any device, unless the others belong to a game in progress.
    Chooser* chooser_of(const UiEvent& event) {
        if (choosers_.size() == 1 && !joins_game_) return &choosers_.front();
        for (Chooser& chooser : choosers_) {
            if (chooser.device ? chooser.device == event.device : chooser.seat == event.player)
                return &chooser;
        }
        return nullptr;
    }

    Requests move_to(Chooser& chooser, std::size_t index, const UiContext& ctx) {
        if (index == chooser.cursor(ctx)) return {};
        chooser.index = index;
        chooser.is_ready = false;
        last_moved_ = static_cast<std::size_t>(&chooser - choosers_.data());
        return {PlayUiSound{"menu.move"}};
    }

    Requests handle_pointer(Chooser& chooser, const UiEvent& event, const UiContext& ctx) {
        const CharacterStrip page = roster(ctx);
        const std::optional<std::size_t> tile = page.tile_at(event.pointer);
        if (event.kind != UiEvent::Click)
            return tile && !chooser.is_ready ? move_to(chooser, *tile, ctx) : Requests{};
        for (const float side : {-1.0f, 1.0f}) {
            if (page.has_pages() && contains(CharacterStrip::arrow(side), event.pointer))
                return move_to(chooser, page.beyond(side), ctx);
        }
        if (tile) move_to(chooser, *tile, ctx);
        const Box card = card_box(static_cast<std::size_t>(&chooser - choosers_.data()));
        return tile || contains(card, event.pointer) ? accept(chooser, ctx) : Requests{};
    }

    // Someone who is ready can press again to close the screen, since another may have no device.
    Requests accept(Chooser& chooser, const UiContext& ctx) {
        const Character& character = character_at(ctx, chooser.cursor(ctx));
        if (is_locked(ctx, character)) return {PlayUiSound{"menu.refuse"}};
        Requests requests{PlayUiSound{"menu.accept"},
                          choose_character(ctx, chooser.seat, chooser.cursor(ctx))};
        if (std::exchange(chooser.is_ready, true) ||
            std::all_of(choosers_.begin(), choosers_.end(), std::mem_fn(&Chooser::is_ready)))
            requests.emplace_back(CloseScreen{});
        if (joins_game_) requests.emplace_back(JoinGame{chooser.device.value(), character.id});
        return requests;
    }

    void draw_tile(const Canvas& canvas, const UiContext& ctx, std::size_t index,
                   const Box& tile) const {
        const Character& character = character_at(ctx, index);
        const auto is_here = [&](const Chooser& each) { return each.cursor(ctx) == index; };
        const bool is_selected = std::any_of(choosers_.begin(), choosers_.end(), is_here);
        const Vec2 foot{centre_of(tile).x, tile.max.y - 6};
        canvas.draw_nine_slice(is_selected ? "panel.gold" : "panel", tile);
        if (is_locked(ctx, character)) {
            draw_silhouette(canvas, character, 0, foot,
                            is_selected ? render::kInk : render::kSlate);
            canvas.draw_centred({"lock"}, tile.max - Vec2{9.0f, 10.0f});
        } else {
            canvas.draw(portrait_pose(character, choosers_.front().seat,
                                      is_selected ? "run" : "idle", ctx.render_state.time_ms()),
                        foot);
        }
        for (const Chooser& chooser : choosers_) {
            if (choosers_.size() == 1 || !is_here(chooser)) continue;
            canvas.draw_text(std::to_string(chooser.seat + 1),
                             tile.min + Vec2{4.0f, 4.0f + 10 * static_cast<float>(chooser.seat)},
                             {.color = render::kWhite, .face = FontFace::Bold});
        }
    }

    void draw_card(const Canvas& canvas, const UiContext& ctx, const Chooser& chooser,
                   const Box& card) const {
        canvas.draw_nine_slice(chooser.is_ready ? "panel.gold" : "panel", card);
        Box inside = inflated(card, -4.0f);
        if (choosers_.size() > 1) {
            draw_text_line(
                canvas, ctx,
                ctx.text_with_count(chooser.is_ready ? "characters.ready" : "join.player",
                                    chooser.seat + 1),
                {inside.min, {inside.max.x, inside.min.y + 10}}, TextRole::Label,
                aligned(chooser.is_ready ? kGoldText : kPlainText, Align::Centre));
            inside.min.y += 11;
        }
        draw_character_card(canvas, ctx, character_at(ctx, chooser.cursor(ctx)), chooser.seat,
                            inside);
    }

    std::vector<Chooser> choosers_;
    bool joins_game_;
    std::size_t last_moved_ = 0;  // the roster shows this chooser's page
};

}  // namespace

std::shared_ptr<Screen> character_screen(std::int32_t players, const Seats& devices) {
    std::vector<Chooser> choosers;
    for (PlayerIndex seat = 0; seat < players; ++seat) {
        choosers.push_back({seat});
        if (seat < std::ssize(devices)) choosers.back().device = devices[seat];
    }
    return std::make_shared<CharacterScreen>(std::move(choosers), false);
}

std::shared_ptr<Screen> newcomer_character_screen(PlayerIndex seat, DeviceId device) {
    return std::make_shared<CharacterScreen>(std::vector{Chooser{seat, device}}, true);
}

}  // namespace gg::ui
