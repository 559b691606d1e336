#include "editor/check/solver/search.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "editor/check/solver/stepper.hpp"

namespace gg::check {
namespace {

class StateSearch {
public:
    explicit StateSearch(const Puzzle& puzzle)
        : puzzle_(&puzzle),
          stepper_(puzzle),
          findings_{.reached = FlagValues(puzzle.initial.size()),
                    .most_held = std::vector<std::int64_t>(puzzle.actions.size())},
          seen_places_(puzzle.places),
          made_moves_(puzzle.actions.size() + puzzle.passages.size()) {}

    SearchFindings run(const SearchLimits& limits, const FlagValues* enough) && {
        stepper_.start();
        add_state();
        for (std::int64_t moves = 0; moves < limits.moves && stepper_.steps() < limits.steps;
             ++moves) {
            if (enough && covers_watched(*puzzle_, findings_.reached, *enough)) break;
            const std::optional<QueuedMove> next = pop_move();
            if (!next) break;
            made_moves_[next->move.index] = true;
            --nodes_[next->from].moves_left;
            stepper_.make_move(*nodes_[next->from].state, next->move);
            const std::int32_t to = add_state();
            nodes_[to].arrivals.push_back(*next);
        }
        findings_.is_exhaustive = untried_.empty() && promising_.empty() && others_.empty();
        findings_.steps = stepper_.steps();
        find_dead_ends();
        return std::move(findings_);
    }

private:
    struct QueuedMove {
        std::int32_t from = 0;
        SolverMove move{};
    };

    struct StateNode {
        const SolverState* state = nullptr;
        std::size_t moves_left = 0;
        std::vector<QueuedMove> arrivals{};
    };

    std::int32_t add_state() {
        const auto [entry, is_new] =
            indices_.try_emplace(stepper_.state(), static_cast<std::int32_t>(nodes_.size()));
        if (!is_new) return entry->second;

        const bool is_novel = record_findings();
        const std::vector<SolverMove> moves = stepper_.moves();
        nodes_.push_back({&entry->first, moves.size()});
        std::deque<QueuedMove>& tried = is_novel ? promising_ : others_;
        for (const SolverMove& move : moves)
            (made_moves_[move.index] ? tried : untried_).push_back({entry->second, move});
        return entry->second;
    }

    // Returns true if the state has a flag or a place that no earlier one had.
    bool record_findings() {
        const SolverState& state = stepper_.state();
        bool is_novel = false;
        for (std::size_t flag = 0; flag < state.flags.size(); ++flag) {
            is_novel = is_novel || state.flags[flag] > findings_.reached[flag];
            findings_.reached[flag] |= state.flags[flag];
        }
        for (const PlaceId place : stepper_.region()) {
            is_novel = is_novel || !seen_places_[place];
            seen_places_[place] = true;
        }
        for (std::size_t index = 0; index < puzzle_->actions.size(); ++index) {
            const PuzzleAction& action = puzzle_->actions[index];
            if (!action.needs || !stepper_.is_at_hand(action)) continue;
            std::int64_t& most = findings_.most_held[index];
            most = std::max(most, state.held[action.needs->resource]);
        }
        return is_novel;
    }

    // The search goes deep while it finds new things, and otherwise goes wide.
    std::optional<QueuedMove> pop_move() {
        while (!untried_.empty()) {
            const QueuedMove next = untried_.back();
            untried_.pop_back();
            if (!made_moves_[next.move.index]) return next;
            promising_.push_front(next);
        }
        std::optional<QueuedMove> next;
        if (!promising_.empty()) {
            next = promising_.back();
            promising_.pop_back();
        } else if (!others_.empty()) {
            next = others_.front();
            others_.pop_front();
        }
        return next;
    }

    // Returns, for each state, whether it leads to one that satisfies `is_target`.
    template <class Predicate>
    std::vector<bool> states_leading_to(const Predicate& is_target) const {
        std::vector<bool> leads(nodes_.size());
        std::vector<std::size_t> pending;
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            leads[index] = is_target(nodes_[index]);
            if (leads[index]) pending.push_back(index);
        }
        for (std::size_t next = 0; next < pending.size(); ++next) {
            for (const QueuedMove& arrival : nodes_[pending[next]].arrivals) {
                if (!leads[arrival.from]) pending.push_back(arrival.from);
                leads[arrival.from] = true;
            }
        }
        return leads;
    }

    bool spends_key(const SolverMove& move) const {
        if (move.index >= std::ssize(puzzle_->actions)) return false;
        const PuzzleAction& action = puzzle_->actions[move.index];
        return action.spends && puzzle_->is_key[action.needs->resource];
    }

    // A state with moves left is not known to be lost, so a search that was cut short is still
    // right.
    void find_dead_ends() {
        const auto ends = [](const StateNode& node) {
            return node.state->flags[Puzzle::kEnding] != 0;
        };
        const std::vector<bool> can_end = states_leading_to(ends);
        const std::vector<bool> may_end = states_leading_to(
            [&](const StateNode& node) { return ends(node) || node.moves_left > 0; });
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            if (may_end[index]) continue;
            for (const QueuedMove& arrival : nodes_[index].arrivals) {
                if (can_end[arrival.from] && spends_key(arrival.move))
                    findings_.dead_ends.insert(arrival.move.index);
            }
        }
    }

    const Puzzle* puzzle_;
    PuzzleStepper stepper_;
    SearchFindings findings_;
    std::map<SolverState, std::int32_t> indices_;
    std::vector<StateNode> nodes_;
    std::vector<bool> seen_places_;
    std::vector<bool> made_moves_;  // by SolverMove::index

    std::deque<QueuedMove> untried_;    // never made from any state
    std::deque<QueuedMove> promising_;  // from states that had something new
    std::deque<QueuedMove> others_;
};

}  // namespace

SearchFindings search_puzzle(const Puzzle& puzzle, const SearchLimits& limits,
                             const FlagValues* enough) {
    return StateSearch(puzzle).run(limits, enough);
}

bool covers_watched(const Puzzle& puzzle, const FlagValues& reached, const FlagValues& wanted) {
    return std::all_of(puzzle.watched.begin(), puzzle.watched.end(),
                       [&](FlagId flag) { return reached[flag] >= wanted[flag]; });
}

}  // namespace gg::check
