#include "sim/loot/effects.hpp"
#include "sim/object_info.hpp"
#include "ui/hud/vitals.hpp"
#include "ui/online/online_hud.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/input_glyphs.hpp"
#include "ui/widgets/text_layout.hpp"

namespace gg::ui {
namespace {

constexpr Box kBagPanel{{55.0f, 44.0f}, {425.0f, 222.0f}};
constexpr Vec2 kFirstSlot = kBagPanel.min + Vec2{14.0f, 26.0f};
constexpr float kDetailsLeft = 229.0f;
constexpr float kDetailsWidth = 184.0f;

// The layout of the bag's slots. A bag larger than the default gets more columns of smaller slots.
struct BagGrid {
    static constexpr std::int32_t kDefaultCount = 12;

    std::int32_t count;
    std::int32_t columns = count <= kDefaultCount ? 4 : 6;
    float pitch = count <= kDefaultCount ? 39.0f : 26.0f;

    Box box(std::int32_t slot) const {
        const std::int32_t row = slot / columns;
        const Vec2 corner =
            kFirstSlot + Vec2{static_cast<float>(slot % columns), static_cast<float>(row)} * pitch;
        return {corner, corner + Vec2{pitch - 2, pitch - 2}};
    }
    std::optional<std::int32_t> slot_at(Vec2 point) const {
        for (std::int32_t slot = 0; slot < count; ++slot) {
            if (contains(box(slot), point)) return slot;
        }
        return std::nullopt;
    }
    std::int32_t step(std::int32_t slot, UiEvent::EventKind direction) const {
        std::int32_t next = slot;
        if (direction == UiEvent::Left) --next;
        if (direction == UiEvent::Right) ++next;
        if (direction == UiEvent::Up) next -= columns;
        if (direction == UiEvent::Down) next += columns;
        return next >= 0 && next < count ? next : slot;
    }
};

// With a mouse: click a stack and then a button, or drag it to another slot. With keys or a
// gamepad: choose a stack, and then what to do with it.
class BagScreen : public Screen {
public:
    explicit BagScreen(PlayerIndex player) : player_(player) {}

    Requests handle(const UiEvent& event, const UiContext& ctx) override {
        if (event.is_cancel() && focus_ != Focus::Slots) {
            focus_ = Focus::Slots;
            return {PlayUiSound{"menu.back"}};
        }
        if (event.is_cancel() || event.kind == UiEvent::Bag) return go_back();
        if (bag(ctx).empty()) return {};
        if (event.is_pointer()) return handle_pointer(event, ctx);
        if (!event.is_direction() && event.kind != UiEvent::Accept) return {};
        return focus_ == Focus::Actions ? handle_actions(event, ctx) : handle_slots(event, ctx);
    }

    // Only an online game runs on under the bag.
    Requests after_tick(const Events& /*events*/, const UiContext& ctx) override {
        const bool can_stay = ctx.is_local(player_) && player_ < std::ssize(ctx.scene().players) &&
                              ctx.scene().players[player_].alive() &&
                              ctx.scene().outcome == Outcome::Playing;
        return can_stay ? Requests{} : Requests{CloseScreen{}};
    }

    void draw(const Canvas& canvas, const UiContext& ctx) const override {
        dim_frame(canvas, 0.55f);
        draw_vitals(canvas, ctx, ctx.scene().players[player_]);
        canvas.draw_nine_slice("panel", kBagPanel);
        canvas.draw_centred({"bag"}, kBagPanel.min + Vec2{22.0f, 14.0f});
        draw_text_line(canvas, ctx, ctx.text("bag.title"),
                       {kBagPanel.min + Vec2{34.0f, 6.0f}, {kDetailsLeft - 8, kFirstSlot.y - 3}},
                       TextRole::Label, kPlainText);

        if (bag(ctx).empty()) {
            draw_text_line(canvas, ctx, ctx.text("bag.none"),
                           {kFirstSlot, {kBagPanel.max.x - 8, kFirstSlot.y + 12}}, TextRole::Body,
                           kMutedText);
        } else {
            draw_slots(canvas, ctx);
            draw_details(canvas, ctx);
        }
        draw_guns(canvas, ctx);
        const std::array hints{
            Hint{"accept", ctx.text(focus_ == Focus::Moving ? "bag.hint.put" : "bag.hint.choose")},
            Hint{"bag", ctx.text("bag.hint.close")}};
        draw_hints(canvas, ctx, hints, ctx.devices[player_],
                   {kFrameCentre.x, kBagPanel.max.y + 10});
        draw_runs_on_note(canvas, ctx, kBagPanel.min.y - 14);
    }

private:
    enum class Focus { Slots, Actions, Moving };
    enum BagAction : std::size_t { Use, Move, Split, Drop };

    const Bag& bag(const UiContext& ctx) const { return ctx.scene().players[player_].bag; }
    BagGrid grid(const UiContext& ctx) const {
        return {static_cast<std::int32_t>(bag(ctx).size())};
    }
    // The bag of an online game may shrink while it is open.
    const Stack& stack_at(const UiContext& ctx, std::int32_t slot) const {
        return bag(ctx)[std::min(slot, grid(ctx).count - 1)];
    }
    const Stack& selected_stack(const UiContext& ctx) const { return stack_at(ctx, slot_); }
    std::int32_t count(const UiContext& ctx) const {
        return std::min(count_, selected_stack(ctx).count);
    }

    Requests select(std::int32_t slot) {
        if (std::exchange(slot_, slot) == slot) return {};
        count_ = 1;
        return {PlayUiSound{"menu.move"}};
    }

    Requests finish_move(std::int32_t from, std::int32_t to) {
        focus_ = Focus::Slots;
        select(to);
        return {PlayUiSound{"loot.drop"}, Command{MoveSlot{player_, from, to}}};
    }

    bool can_perform(std::size_t action, const UiContext& ctx) const {
        const Stack& stack = selected_stack(ctx);
        if (stack.count == 0) return false;
        if (action == Use)
            return usable_count(ctx.scene().players[player_], stack, Trigger::Used, ctx.rules()) >
                   0;
        const auto is_empty = [](const Stack& slot) { return slot.count == 0; };
        if (action == Split)
            return count(ctx) < stack.count &&
                   std::any_of(bag(ctx).begin(), bag(ctx).end(), is_empty);
        return true;
    }

    Requests perform(std::size_t action, const UiContext& ctx) {
        if (!can_perform(action, ctx)) return {PlayUiSound{"menu.refuse"}};
        focus_ = action == Move ? Focus::Moving : Focus::Slots;
        moving_from_ = slot_;
        if (action == Use) return {Command{UseSlot{player_, slot_}}};
        if (action == Split)
            return {PlayUiSound{"menu.accept"}, Command{SplitSlot{player_, slot_, count(ctx)}}};
        if (action == Drop) return {Command{DropFromSlot{player_, slot_, count(ctx)}}};
        return {PlayUiSound{"menu.accept"}};
    }

    Requests handle_slots(const UiEvent& event, const UiContext& ctx) {
        if (event.kind != UiEvent::Accept) return select(grid(ctx).step(slot_, event.kind));
        if (focus_ == Focus::Moving) return finish_move(moving_from_, slot_);
        if (selected_stack(ctx).count == 0) return {PlayUiSound{"menu.refuse"}};
        focus_ = Focus::Actions;
        return {PlayUiSound{"menu.accept"}};
    }

    Requests handle_actions(const UiEvent& event, const UiContext& ctx) {
        if (event.kind == UiEvent::Left) count_ = std::max(1, count(ctx) - 1);
        if (event.kind == UiEvent::Right) count_ = count(ctx) + 1;
        if (const auto action = handle_event(menu_, event)) return perform(*action, ctx);
        return {PlayUiSound{"menu.move"}};
    }

    Requests handle_pointer(const UiEvent& event, const UiContext& ctx) {
        if (const std::optional<float> ratio = handle_event(slider_, event)) {
            const auto range = static_cast<float>(std::max(0, selected_stack(ctx).count - 1));
            count_ = 1 + static_cast<std::int32_t>(std::lround(*ratio * range));
        }
        if (const auto action = handle_event(menu_, event)) return perform(*action, ctx);

        const std::optional<std::int32_t> hovered = grid(ctx).slot_at(event.pointer);
        if (event.kind == UiEvent::ClickRelease && std::exchange(dragging_, false) && hovered &&
            *hovered != slot_) {
            return finish_move(slot_, *hovered);
        }
        if (event.kind != UiEvent::Click || !hovered) return {};
        if (focus_ == Focus::Moving) return finish_move(moving_from_, *hovered);
        focus_ = Focus::Slots;
        dragging_ = bag(ctx)[*hovered].count > 0;
        return select(*hovered);
    }

    void draw_slots(const Canvas& canvas, const UiContext& ctx) const {
        const BagGrid slots = grid(ctx);
        const auto icon = [&](std::int32_t slot) { return ctx.icon_of(stack_at(ctx, slot)); };
        for (std::int32_t slot = 0; slot < slots.count; ++slot) {
            const Box box = slots.box(slot);
            canvas.draw_nine_slice(slot == slot_ ? "panel.gold" : "panel", box);
            if (bag(ctx)[slot].count == 0) continue;

            render::Pose pose = icon(slot);
            if (focus_ == Focus::Moving && slot == moving_from_)
                pose.tint = render::with_opacity(pose.tint, 0.35f);
            canvas.draw_centred(pose, centre_of(box));
            canvas.draw_text(
                std::to_string(bag(ctx)[slot].count), box.max - Vec2{4.0f, 10.0f},
                {.color = render::kWhite, .face = body_face(ctx), .align = Align::Right});
        }
        if (focus_ == Focus::Moving && stack_at(ctx, moving_from_).count > 0)
            canvas.draw_centred(icon(moving_from_), slots.box(slot_).min + Vec2{7.0f, 5.0f});
        if (dragging_ && ctx.pointer && !contains(slots.box(slot_), *ctx.pointer))
            canvas.draw_centred(icon(slot_), *ctx.pointer);
    }

    void draw_details(const Canvas& canvas, const UiContext& ctx) const {
        const Stack& stack = selected_stack(ctx);
        const auto details_box = [](float top, float bottom) {
            return Box{{kDetailsLeft, top}, {kDetailsLeft + kDetailsWidth, bottom}};
        };
        const Box name = details_box(kBagPanel.min.y + 6, kBagPanel.min.y + 21);
        if (stack.count == 0) {
            draw_text_line(canvas, ctx, ctx.text("bag.empty_slot"), name, TextRole::Body,
                           {.color = render::kStone});
            return;
        }
        const Box& track = slider_.track;
        draw_text_line(canvas, ctx, stack_label(stack, ctx.rules()), name, TextRole::Label,
                       kGoldText);
        draw_text_block(canvas, ctx, item_description(ctx.rules(), stack.item),
                        details_box(name.max.y, track.min.y - 7), kMutedText);
        draw_text_line(canvas, ctx, ctx.text_with_count("bag.count", count(ctx)),
                       {{kDetailsLeft, track.min.y}, {track.min.x - 4, track.max.y}},
                       TextRole::Body, {});
        draw_slider(canvas, slider_, fraction(count(ctx) - 1, stack.count - 1),
                    focus_ == Focus::Actions);

        ButtonMenu menu = menu_;
        menu.shows_selection =
            focus_ == Focus::Actions || (ctx.pointer && button_at(menu, *ctx.pointer));
        for (std::size_t action = Use; action <= Drop; ++action) {
            if (!can_perform(action, ctx)) menu.greyed.push_back(action);
        }
        draw_menu(canvas, ctx, menu);
    }

    void draw_guns(const Canvas& canvas, const UiContext& ctx) const {
        Vec2 at{kFirstSlot.x, kBagPanel.max.y - 26};
        for (const std::optional<Stack>& gun : ctx.scene().players[player_].weapons) {
            if (!gun) continue;
            canvas.draw_centred(ctx.icon_of(*gun), at + Vec2{10.0f, 2.0f});
            draw_text_line(canvas, ctx, stack_label(*gun, ctx.rules()),
                           {at + Vec2{25.0f, -3.0f}, {kDetailsLeft, at.y + 8}}, TextRole::Body,
                           kMutedText);
            at.y += 12;
        }
    }

    PlayerIndex player_;
    Focus focus_ = Focus::Slots;
    std::int32_t slot_ = 0;
    std::int32_t count_ = 1;  // how many to split or drop
    std::int32_t moving_from_ = 0;
    bool dragging_ = false;
    Slider slider_{{{kDetailsLeft + 94, 118.0f}, {kDetailsLeft + kDetailsWidth, 123.0f}}};
    ButtonMenu menu_{{"bag.use", "bag.move", "bag.split", "bag.drop"},
                     {kDetailsLeft + kDetailsWidth / 2, 131.0f}};
};

}  // namespace

std::shared_ptr<Screen> bag_screen(PlayerIndex player) {
    return std::make_shared<BagScreen>(player);
}

}  // namespace gg::ui
