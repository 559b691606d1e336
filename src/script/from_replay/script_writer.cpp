#include "script/from_replay/script_writer.hpp"

#include <fmt/format.h>

#include <bit>

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "persistence/snapshot.hpp"
#include "script/tokenize.hpp"
#include "sim/runs/seats.hpp"

namespace gg::script {
namespace {

// A command as a person would write it.
struct PlainLine {
    PlayerIndex player = 0;
    std::string text{};
    bool waits_for_tick = false;
};

constexpr bool kOnNextTick = true;
constexpr bool kAtOnce = false;

// Returns nothing if a number is one that the script's command would refuse.
template <class... Numbers>
std::optional<PlainLine> line_of(PlayerIndex player, bool waits_for_tick, std::string_view name,
                                 Numbers... numbers) {
    if (((numbers < 0 || numbers > kMaxCount) || ...)) return std::nullopt;
    return PlainLine{player, (std::string(name) + ... + fmt::format(" {}", numbers)),
                     waits_for_tick};
}

std::string point_words(Vec2 point) {
    return fmt::format("{} {}", point.x, point.y);
}

// Returns nothing for a command that is written as JSON.
std::optional<PlainLine> plain_line_for(const Command& command, const Rules& rules) {
    using Line = std::optional<PlainLine>;
    const Overloaded describe{
        [](const UseSlot& use) { return line_of(use.player, kOnNextTick, "use", use.slot); },
        [](const DropFromSlot& drop) {
            return line_of(drop.player, kOnNextTick, "drop", drop.slot, drop.count);
        },
        [](const MoveSlot& move) {
            return line_of(move.player, kOnNextTick, "shift", move.from, move.to);
        },
        [](const SplitSlot& split) {
            return line_of(split.player, kOnNextTick, "split", split.slot, split.count);
        },
        [](const KeepGold& keep) { return line_of(keep.player, kAtOnce, "keep", keep.amount); },
        [](const SellGood& sale) {
            return sale.slot < std::int32_t{kGoodSlots}
                       ? line_of(sale.player, kAtOnce, "sell", sale.slot)
                       : Line{};
        },
        [](const ChooseRelic& choice) {
            return line_of(choice.player, kAtOnce, "choose", choice.relic);
        },
        [](const BuyWare& purchase) {
            return line_of(purchase.player, kAtOnce, "buy", purchase.ware);
        },
        [](const ChooseJob& choice) { return line_of(choice.player, kAtOnce, "job", choice.job); },
        [](const SetStat& set) {
            return line_of(set.player, kAtOnce,
                           fmt::format("set {}", name_in(kStatNames, set.stat)), set.value);
        },
        [&](const Give& gift) {
            const std::optional<std::string> item = quote_word(rules.items.name(gift.item));
            return item ? line_of(gift.player, kAtOnce, "give " + *item, gift.count) : Line{};
        },
        [](const DropOut& leaving) {
            return Line{{leaving.player, "drop_out"}};
        },
        [](const Teleport& jump) {
            return Line{{jump.player, "teleport " + point_words(jump.position)}};
        },
        [](const TurnPlayer& turn) {
            return Line{{turn.player, "aim " + point_words(turn.toward)}};
        },
        [](const auto& /*other*/) { return Line{}; },
    };
    return std::visit([&](const auto& group) { return std::visit(describe, group); }, command);
}

// The game's hash tells 0 from -0.
bool has_same_bits(Vec2 a, Vec2 b) {
    return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
}

}  // namespace

void ScriptWriter::write_line(std::string_view line) {
    write_steps();
    (text_ += line) += '\n';
}

void ScriptWriter::write_comment(std::string_view text) {
    std::string line = "# ";
    for (const char32_t character : decode_utf8(text))
        append_utf8(line, character < ' ' ? U' ' : character);
    write_line(line);
}

void ScriptWriter::select_player(PlayerIndex player) {
    if (std::exchange(selected_, player) != player) write_line(fmt::format("player {}", player));
}

void ScriptWriter::begin_game() {
    selected_ = 0;
    held_ = {};
}

void ScriptWriter::write_input(const Input& input, const Game& game, const Events& events,
                               const Rules& rules) {
    write_commands(input, game, rules);
    for (const Event& event : events) {
        const auto* const left = std::get_if<PlayerLeft>(&event);
        if (!left) continue;
        held_[left->player] = {};
        // The recorded input already has what the bot that took the seat did.
        if (is_bot_playing(game, left->player)) write_for(left->player, "bot off");
    }
    if (!input.passes_time) return;
    for (const Player& player : game.scene.players)
        write_controls(player.index, input.controls[player.index]);
    ++unwritten_ticks_;
}

// A command that runs just before a tick does what it would at the start of that tick.
void ScriptWriter::write_commands(const Input& input, const Game& game, const Rules& rules) {
    const bool can_wait = input.passes_time && input.commands.size() == 1;
    for (const Command& command : input.commands) {
        const std::optional<PlainLine> line = plain_line_for(command, rules);
        if (!line || line->player >= std::ssize(game.scene.players) ||
            (line->waits_for_tick && !can_wait)) {
            write_line("command " + persistence::json_of(command, rules));
            continue;
        }
        write_for(line->player, line->text);
        const auto* const debug = std::get_if<DebugCommand>(&command);
        if (const auto* const turn = std::get_if<TurnPlayer>(debug))
            held_[turn->player].aim = turn->toward;
    }
}

void ScriptWriter::write_controls(PlayerIndex player, const Controls& wanted) {
    const Controls before = std::exchange(held_[player], wanted);
    if (!has_same_bits(before.move, wanted.move))
        write_for(player, "move " + point_words(wanted.move));
    if (before.aim && !wanted.aim) write_for(player, "pointer off");
    if (wanted.aim && !(before.aim && has_same_bits(*before.aim, *wanted.aim)))
        write_for(player, "pointer " + point_words(*wanted.aim));

    for (std::size_t index = 0; index < kButtonNames.size(); ++index) {
        const auto button = static_cast<Button>(index);
        const std::string_view name = kButtonNames[index];
        if (wanted.holds(button) && !before.holds(button)) {
            write_for(player,
                      fmt::format("hold {}{}", name, wanted.presses(button) ? "" : " unpressed"));
            continue;
        }
        if (before.holds(button) && !wanted.holds(button))
            write_for(player, fmt::format("release {}", name));
        if (wanted.presses(button)) write_for(player, fmt::format("press {}", name));
    }
}

void ScriptWriter::write_for(PlayerIndex player, std::string_view line) {
    select_player(player);
    write_line(line);
}

void ScriptWriter::write_steps() {
    if (unwritten_ticks_ > 0) text_ += fmt::format("step {}\n", std::exchange(unwritten_ticks_, 0));
}

std::string ScriptWriter::finish() {
    write_steps();
    return std::move(text_);
}

}  // namespace gg::script
