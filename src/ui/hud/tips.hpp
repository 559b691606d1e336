#pragma once

#include <array>
#include <optional>

#include "ui/ui_context.hpp"

// Decides which tip a new player sees. For the drawing, see tip_panel.hpp.
namespace gg::ui {

// In order of urgency. A tip makes way for one before it, and comes back if it is a lesson or has
// not been read. Those from Profit on are remarks, which take turns instead.
enum class Tip {
    Dawn,
    Spill,
    Throw,
    KeepHolding,
    Worth,
    Recall,
    Heap,
    Coffin,
    Key,
    Sneak,
    LeftBehind,
    Gate,
    Good,
    Kept,
    Dig,
    Profit,
    Rally,
    OpenGrave,
    Quota,
    Catch,
    Danger,
    Goal,
};
inline constexpr Names<22> kTipNames{
    "dawn",  "spill",      "throw",       "keep_holding", "worth",  "recall", "heap", "coffin",
    "key",   "sneak",      "left_behind", "gate",         "good",   "kept",   "dig",  "profit",
    "rally", "open_grave", "quota",       "catch",        "danger", "goal"};

// Follows the first person in a night shift that began with nothing in the bank. Anyone else gets
// only the tips about a job's objective, until they have finished such a job. A tip is retired when
// the player has done what it says, or has played on for a while with it in view. Standing still
// does not count, so a player can read for as long as they like.
class Tips {
public:
    void after_tick(const Events& events, const UiContext& ctx);

    std::optional<Tip> current() const { return current_; }
    PlayerIndex player() const { return player_; }
    // The grave good that Tip::Good is about.
    std::optional<ItemId> good() const { return good_; }

private:
    struct TipProgress {
        bool triggered = false;  // the event that the tip explains has happened
        bool retired = false;
        std::int32_t age = 0;
        std::int32_t shown_ticks = 0;
    };

    TipProgress& progress(Tip tip) { return progress_[static_cast<std::size_t>(tip)]; }
    const TipProgress& progress(Tip tip) const { return progress_[static_cast<std::size_t>(tip)]; }
    void note_event(const Event& event);
    void note_swing(const ShovelSwung& swing);
    void note_killing_volley();
    void note_recall(const Scene& scene, const Player& player);
    void note_sneaking(const Player& player);
    void note_stop(std::int32_t stop);
    void note_goods(const Player& player);
    void show(std::optional<Tip> tip);
    bool applies(Tip tip, const UiContext& ctx, const Player& player) const;
    std::optional<Tip> choose(const UiContext& ctx, const Player& player) const;

    std::array<TipProgress, kTipNames.size()> progress_{};
    std::optional<Tip> current_{};
    std::optional<ItemId> good_{};
    std::optional<bool> is_new_player_{};  // decided on the first tick
    PlayerIndex player_ = 0;
    std::int32_t stop_ = 0;
    VolleyTier last_tier_ = VolleyTier::Plain;
    std::int32_t killing_volleys_ = 0;
    std::int32_t coffin_bats_ = 0;
    std::int32_t sneak_ticks_ = 0;
    std::int32_t settle_ticks_ = 0;  // until the last volley has landed
    std::int32_t recall_ticks_ = 0;  // for how long the lodestone has been pulling loot
};

}  // namespace gg::ui
