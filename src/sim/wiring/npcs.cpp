#include "sim/wiring/npcs.hpp"

#include "sim/loot/spawning.hpp"
#include "sim/players/coop.hpp"

namespace gg {
namespace {

const Dialogue* dialogue_of(const Npc& npc, const Rules& rules) {
    const auto id = rules.dialogues.find(npc.def.dialogue);
    return id ? &rules.dialogues[*id] : nullptr;
}

std::int32_t last_page_of(const DialogueLine* line) {
    return line ? static_cast<std::int32_t>(line->pages.size()) - 1 : 0;
}

void take_payment(Scene& scene, const Rules& rules, Player& player, const ItemCount& price) {
    if (price.item == rules.tuning.supplies.coin) {
        spend_gold(scene, player, price.count);
        scene.gold_spent += price.count;
    } else {
        spend_items(scene, player, price.item, price.count);
    }
}

// The gift falls at the player's feet, so that it is not lost if the bag is full.
void drop_gift(Scene& scene, const LevelContext& context, const Player& player,
               const ItemCount& gift) {
    constexpr float kDropHeight = 20.0f;
    const ItemKind& kind = context.rules.items[gift.item];
    const std::int32_t count = kind.weapon || kind.good || kind.relic ? 1 : gift.count;
    toss_loot(scene, context, make_stack(scene, context.rules, gift.item, count),
              {.position = player.position, .z = kDropHeight});
}

void finish_line(Scene& scene, const LevelContext& context, Npc& npc, const DialogueLine& line,
                 Player& player, Events& events) {
    // The player may have dropped the item since the line began.
    if (!can_pay(scene, context.rules, player, line)) return;
    npc.lines[npc.speech->line].said = true;
    if (line.takes) {
        take_payment(scene, context.rules, player, *line.takes);
        events.emplace_back(
            NpcTook{player.index, npc.id, line.takes->item, line.takes->count, npc.position});
    }
    if (line.gives) {
        drop_gift(scene, context, player, *line.gives);
        events.emplace_back(
            NpcGave{player.index, npc.id, line.gives->item, line.gives->count, npc.position});
    }
}

}  // namespace

const DialogueLine* line_of(const Npc& npc, const Rules& rules, std::int32_t index) {
    const Dialogue* const dialogue = dialogue_of(npc, rules);
    const bool exists =
        dialogue && index < std::ssize(dialogue->lines) && index < std::ssize(npc.lines);
    return exists ? &dialogue->lines[index] : nullptr;
}

bool can_pay(const Scene& scene, const Rules& rules, const Player& player,
             const DialogueLine& line) {
    if (!line.takes) return true;
    if (line.takes->item == rules.tuning.supplies.coin)
        return gold_to_spend(scene, player) >= line.takes->count;
    return items_to_spend(scene, player, line.takes->item) >= line.takes->count;
}

std::optional<std::int32_t> choose_line(const Scene& scene, const Rules& rules, const Npc& npc,
                                        const Player& player) {
    if (!dialogue_of(npc, rules)) return 0;
    for (std::int32_t index = 0; const DialogueLine* line = line_of(npc, rules, index); ++index) {
        const NpcLine& state = npc.lines[index];
        if (!(line->once && state.said) && condition_holds(scene, state.wire) &&
            can_pay(scene, rules, player, *line))
            return index;
    }
    return std::nullopt;
}

bool has_news(const Scene& scene, const Rules& rules, const Npc& npc, const Player& player) {
    const std::optional<std::int32_t> index = choose_line(scene, rules, npc, player);
    return !npc.talked_to || (index && line_of(npc, rules, *index) && !npc.lines[*index].said);
}

std::string npc_name(const Npc& npc, const Rules& rules) {
    const Dialogue* const dialogue = dialogue_of(npc, rules);
    if (dialogue && !dialogue->speaker.empty()) return rules.strings.get(dialogue->speaker);
    return rules.strings.get_or(fmt::format("npc.{}.name", npc.def.look),
                                rules.strings.get("npc.stranger.name"));
}

std::optional<SpokenPage> spoken_page(const Npc& npc, const Rules& rules) {
    if (!npc.speech) return std::nullopt;
    const DialogueLine* const line = line_of(npc, rules, npc.speech->line);
    const std::int32_t page = std::min(npc.speech->page, last_page_of(line));
    const bool is_silent = npc.def.dialogue.empty() || dialogue_of(npc, rules);
    const std::string_view plain = is_silent ? std::string_view("npc.silent") : npc.def.dialogue;
    return SpokenPage{npc_name(npc, rules), rules.strings.get(line ? line->pages[page] : plain),
                      page == last_page_of(line)};
}

void talk_to(Scene& scene, const LevelContext& context, Npc& npc, Player& player, Events& events) {
    const Rules& rules = context.rules;
    if (!npc.speech) {
        // An index past the last line makes the character say that they have nothing to say.
        const auto silent = static_cast<std::int32_t>(npc.lines.size());
        npc.speech = Speech{.line = choose_line(scene, rules, npc, player).value_or(silent)};
    } else if (++npc.speech->page > last_page_of(line_of(npc, rules, npc.speech->line))) {
        npc.speech.reset();
        return;
    }
    npc.talked_to = true;
    npc.speech->player = player.index;
    npc.speech->began_at = scene.tick;
    events.emplace_back(NpcSpoke{player.index, npc.id, npc.speech->page, npc.position});
    const DialogueLine* const line = line_of(npc, rules, npc.speech->line);
    if (line && npc.speech->page == last_page_of(line))
        finish_line(scene, context, npc, *line, player, events);
}

void update_npcs(Scene& scene, const Rules& rules) {
    constexpr float kEarshotFactor = 1.6f;
    for (Npc& npc : scene.npcs) {
        if (!npc.speech) continue;
        const Player& player = scene.players[npc.speech->player];
        if (!player.alive() ||
            !within(player.position, npc.position, rules.tuning.interaction.reach * kEarshotFactor))
            npc.speech.reset();
    }
}

}  // namespace gg
