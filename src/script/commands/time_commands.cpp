// The commands that let time pass.
#include "content/limits.hpp"
#include "script/commands/script_commands.hpp"
#include "script/commands/walk.hpp"
#include "script/state/state_condition.hpp"

namespace gg::script {
namespace {

constexpr std::int32_t kDefaultWaitTicks = kTicksPerMinute;
constexpr std::int32_t kDefaultWalkTicks = 10 * kTicksPerMinute;

// Reads "within TICKS", if the line has more words from `first` on.
std::int32_t tick_limit(const Arguments& in, std::size_t first, std::int32_t usual) {
    if (!in.has(first)) return usual;
    require_keyword(in[first], "within");
    if (!in.has(first + 1))
        throw InputError(in.where, "\"within\" needs a number of ticks after it");
    return in[first + 1].as_int(0, kMaxTicks);
}

void run_step(Script& script, const Arguments& in) {
    script.wait = [left = in[0].as_int(0, kMaxTicks)](Script& /*same*/) mutable {
        return left-- > 0;
    };
}

void run_step_until(Script& script, const Arguments& in) {
    StateCondition condition(in[0], in[1], in[2]);
    const std::int32_t limit = tick_limit(in, 3, kDefaultWaitTicks);
    script.wait = [condition, limit, waited = 0](Script& waiting) mutable {
        const std::optional<Mismatch> mismatch = condition.check(waiting);
        if (!mismatch) return false;
        if (!mismatch->is_permanent && waited++ < limit) return true;
        const std::string wait =
            mismatch->is_permanent ? "" : fmt::format(" within {} ticks", limit);
        fail(waiting,
             fmt::format("expected {}{}, but {}", condition.text(), wait, mismatch->found));
        return false;
    };
}

void run_walk_to_point(Script& script, const Arguments& in) {
    script.wait = walk_to_point(script, in.point(0), tick_limit(in, 2, kDefaultWalkTicks));
}

void run_walk_to_name(Script& script, const Arguments& in) {
    script.wait = walk_to_object(script, in[0], tick_limit(in, 1, kDefaultWalkTicks));
}

constexpr std::array kTimeCommands{
    ScriptCommand{"step N", run_step},
    ScriptCommand{"step until PATH OP VALUE [within TICKS]", run_step_until},
    ScriptCommand{"walk_to X Y [within TICKS]", run_walk_to_point},
    ScriptCommand{"walk_to NAME [within TICKS]", run_walk_to_name},
};

}  // namespace

std::span<const ScriptCommand> time_commands() {
    return kTimeCommands;
}

}  // namespace gg::script
