#include "sim/loot/effects.hpp"
#include "sim/sights.hpp"
#include "ui/glyphs.hpp"
#include "ui/hud.hpp"
#include "ui/lettering.hpp"
#include "ui/screens.hpp"

namespace gg::ui {
namespace {

constexpr Box kBagPanel{{55.0f, 44.0f}, {425.0f, 222.0f}};
constexpr Vec2 kFirstSlot = kBagPanel.min + Vec2{14.0f, 26.0f};
constexpr float kDetailsLeft = 229.0f;
constexpr float kDetailsWidth = 184.0f;

// A bag larger than the usual gets more and smaller slots.
struct Grid {
    static constexpr std::int32_t kUsualCount = 12;

    std::int32_t count;
    std::int32_t columns = count <= kUsualCount ? 4 : 6;
    float pitch = count <= kUsualCount ? 39.0f : 26.0f;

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
    std::int32_t step(std::int32_t slot, Gesture::Kind way) const {
        std::int32_t next = slot;
        if (way == Gesture::Left) --next;
        if (way == Gesture::Right) ++next;
        if (way == Gesture::Up) next -= columns;
        if (way == Gesture::Down) next += columns;
        return next >= 0 && next < count ? next : slot;
    }
};

// With a mouse: click a stack and then a button, or drag it to another slot. With keys or a
// gamepad: choose a stack, and then what to do with it.
class BagScreen : public Screen {
public:
    explicit BagScreen(PlayerIndex player) : player_(player) {}

    Requests handle(const Gesture& gesture, const Shown& shown) override {
        if (gesture.leaves() && focus_ != Focus::Slots) {
            focus_ = Focus::Slots;
            return {MakeSound{"menu.back"}};
        }
        if (gesture.leaves() || gesture.kind == Gesture::Bag) return go_back();
        if (bag(shown).empty()) return {};
        if (gesture.is_pointer()) return handle_pointer(gesture, shown);
        if (!gesture.is_direction() && gesture.kind != Gesture::Accept) return {};
        return focus_ == Focus::Actions ? handle_actions(gesture, shown)
                                        : handle_slots(gesture, shown);
    }

    void draw(const Canvas& canvas, const Shown& shown) const override {
        dim_frame(canvas, 0.55f);
        draw_vitals(canvas, shown, shown.scene().players[player_]);
        canvas.draw_frame("panel", kBagPanel);
        canvas.draw_centred({"bag"}, kBagPanel.min + Vec2{22.0f, 14.0f});
        write_line(canvas, shown, shown.text("bag.title"),
                   {kBagPanel.min + Vec2{34.0f, 6.0f}, {kDetailsLeft - 8, kFirstSlot.y - 3}},
                   Role::Label, kPlainText);

        if (bag(shown).empty()) {
            write_line(canvas, shown, shown.text("bag.none"),
                       {kFirstSlot, {kBagPanel.max.x - 8, kFirstSlot.y + 12}}, Role::Body,
                       kQuietText);
        } else {
            draw_slots(canvas, shown);
            draw_details(canvas, shown);
        }
        draw_guns(canvas, shown);
        const std::array hints{
            Hint{"accept",
                 shown.text(focus_ == Focus::Moving ? "bag.hint.put" : "bag.hint.choose")},
            Hint{"bag", shown.text("bag.hint.close")}};
        draw_hints(canvas, shown, hints, shown.devices[player_],
                   {kFrameCentre.x, kBagPanel.max.y + 10});
    }

private:
    enum class Focus { Slots, Actions, Moving };
    enum Choice : std::size_t { Use, Move, Split, Drop };

    const Bag& bag(const Shown& shown) const { return shown.scene().players[player_].bag; }
    Grid grid(const Shown& shown) const { return {static_cast<std::int32_t>(bag(shown).size())}; }
    const Stack& chosen(const Shown& shown) const { return bag(shown)[slot_]; }
    std::int32_t count(const Shown& shown) const { return std::min(count_, chosen(shown).count); }

    Requests select(std::int32_t slot) {
        if (std::exchange(slot_, slot) == slot) return {};
        count_ = 1;
        return {MakeSound{"menu.move"}};
    }

    Requests finish_move(std::int32_t from, std::int32_t to) {
        focus_ = Focus::Slots;
        select(to);
        return {MakeSound{"loot.drop"}, Command{MoveSlot{player_, from, to}}};
    }

    bool can(std::size_t choice, const Shown& shown) const {
        const Stack& stack = chosen(shown);
        if (stack.count == 0) return false;
        if (choice == Use)
            return usable_count(shown.scene().players[player_], stack, Trigger::Used,
                                shown.rules()) > 0;
        const auto is_empty = [](const Stack& slot) { return slot.count == 0; };
        if (choice == Split)
            return count(shown) < stack.count &&
                   std::any_of(bag(shown).begin(), bag(shown).end(), is_empty);
        return true;
    }

    Requests act(std::size_t choice, const Shown& shown) {
        if (!can(choice, shown)) return {MakeSound{"menu.refuse"}};
        focus_ = choice == Move ? Focus::Moving : Focus::Slots;
        moving_from_ = slot_;
        if (choice == Use) return {Command{UseSlot{player_, slot_}}};
        if (choice == Split)
            return {MakeSound{"menu.accept"}, Command{SplitSlot{player_, slot_, count(shown)}}};
        if (choice == Drop) return {Command{DropFromSlot{player_, slot_, count(shown)}}};
        return {MakeSound{"menu.accept"}};
    }

    Requests handle_slots(const Gesture& gesture, const Shown& shown) {
        if (gesture.kind != Gesture::Accept) return select(grid(shown).step(slot_, gesture.kind));
        if (focus_ == Focus::Moving) return finish_move(moving_from_, slot_);
        if (chosen(shown).count == 0) return {MakeSound{"menu.refuse"}};
        focus_ = Focus::Actions;
        return {MakeSound{"menu.accept"}};
    }

    Requests handle_actions(const Gesture& gesture, const Shown& shown) {
        if (gesture.kind == Gesture::Left) count_ = std::max(1, count(shown) - 1);
        if (gesture.kind == Gesture::Right) count_ = count(shown) + 1;
        if (const auto choice = operate(menu_, gesture)) return act(*choice, shown);
        return {MakeSound{"menu.move"}};
    }

    Requests handle_pointer(const Gesture& gesture, const Shown& shown) {
        if (const std::optional<float> share = operate(slider_, gesture)) {
            const auto beyond_one = static_cast<float>(std::max(0, chosen(shown).count - 1));
            count_ = 1 + static_cast<std::int32_t>(std::lround(*share * beyond_one));
        }
        if (const auto choice = operate(menu_, gesture)) return act(*choice, shown);

        const std::optional<std::int32_t> pointed = grid(shown).slot_at(gesture.pointer);
        if (gesture.kind == Gesture::Unclick && std::exchange(dragging_, false) && pointed &&
            *pointed != slot_) {
            return finish_move(slot_, *pointed);
        }
        if (gesture.kind != Gesture::Click || !pointed) return {};
        if (focus_ == Focus::Moving) return finish_move(moving_from_, *pointed);
        focus_ = Focus::Slots;
        dragging_ = bag(shown)[*pointed].count > 0;
        return select(*pointed);
    }

    void draw_slots(const Canvas& canvas, const Shown& shown) const {
        const Grid slots = grid(shown);
        const auto icon = [&](std::int32_t slot) { return shown.icon_of(bag(shown)[slot]); };
        for (std::int32_t slot = 0; slot < slots.count; ++slot) {
            const Box box = slots.box(slot);
            canvas.draw_frame(slot == slot_ ? "panel.gold" : "panel", box);
            if (bag(shown)[slot].count == 0) continue;

            view::Pose pose = icon(slot);
            if (focus_ == Focus::Moving && slot == moving_from_)
                pose.tint = view::with_opacity(pose.tint, 0.35f);
            canvas.draw_centred(pose, centre_of(box));
            canvas.write(std::to_string(bag(shown)[slot].count), box.max - Vec2{4.0f, 10.0f},
                         {.color = view::kWhite, .face = body_face(shown), .align = Align::Right});
        }
        if (focus_ == Focus::Moving)
            canvas.draw_centred(icon(moving_from_), slots.box(slot_).min + Vec2{7.0f, 5.0f});
        if (dragging_ && shown.pointer && !contains(slots.box(slot_), *shown.pointer))
            canvas.draw_centred(icon(slot_), *shown.pointer);
    }

    void draw_details(const Canvas& canvas, const Shown& shown) const {
        const Stack& stack = chosen(shown);
        const auto band = [](float top, float bottom) {
            return Box{{kDetailsLeft, top}, {kDetailsLeft + kDetailsWidth, bottom}};
        };
        const Box name = band(kBagPanel.min.y + 6, kBagPanel.min.y + 21);
        if (stack.count == 0) {
            write_line(canvas, shown, shown.text("bag.empty_slot"), name, Role::Body,
                       {.color = view::kStone});
            return;
        }
        const Box& track = slider_.track;
        write_line(canvas, shown, label_of(stack, shown.rules()), name, Role::Label, kGoldText);
        write_block(canvas, shown, item_description(shown.rules(), stack.item),
                    band(name.max.y, track.min.y - 7), kQuietText);
        write_line(canvas, shown, shown.counted("bag.count", count(shown)),
                   {{kDetailsLeft, track.min.y}, {track.min.x - 4, track.max.y}}, Role::Body, {});
        draw_slider(canvas, slider_, fraction(count(shown) - 1, stack.count - 1),
                    focus_ == Focus::Actions);

        Menu menu = menu_;
        menu.shows_selection =
            focus_ == Focus::Actions || (shown.pointer && button_at(menu, *shown.pointer));
        for (std::size_t choice = Use; choice <= Drop; ++choice) {
            if (!can(choice, shown)) menu.greyed.push_back(choice);
        }
        draw_menu(canvas, shown, menu);
    }

    void draw_guns(const Canvas& canvas, const Shown& shown) const {
        Vec2 at{kFirstSlot.x, kBagPanel.max.y - 26};
        for (const std::optional<Stack>& gun : shown.scene().players[player_].weapons) {
            if (!gun) continue;
            canvas.draw_centred(shown.icon_of(*gun), at + Vec2{10.0f, 2.0f});
            write_line(canvas, shown, label_of(*gun, shown.rules()),
                       {at + Vec2{25.0f, -3.0f}, {kDetailsLeft, at.y + 8}}, Role::Body, kQuietText);
            at.y += 12;
        }
    }

    PlayerIndex player_;
    Focus focus_ = Focus::Slots;
    std::int32_t slot_ = 0;
    std::int32_t count_ = 1;  // to split or drop
    std::int32_t moving_from_ = 0;
    bool dragging_ = false;
    Slider slider_{{{kDetailsLeft + 94, 118.0f}, {kDetailsLeft + kDetailsWidth, 123.0f}}};
    Menu menu_{{"bag.use", "bag.move", "bag.split", "bag.drop"},
               {kDetailsLeft + kDetailsWidth / 2, 131.0f}};
};

}  // namespace

std::shared_ptr<Screen> bag_screen(PlayerIndex player) {
    return std::make_shared<BagScreen>(player);
}

}  // namespace gg::ui
