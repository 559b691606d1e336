#include "content/rules/effect.hpp"

#include "content/rules/read_attributes.hpp"

namespace gg {
namespace {

void validate_item_effect(const Effect& effect, const xml::Element& element) {
    if (effect.trigger != Trigger::Taken && effect.trigger != Trigger::Used)
        element.require("on").throw_expected(R"(taken or used, unless relic="true")");
    if (effect.action > Action::Throw)
        element.require("do").throw_expected(
            R"(heal, pay, shield, fuel, upgrade or throw, unless relic="true")");
    if (effect.condition > Condition::FullHealth)
        element.require("if").throw_expected(R"(always, hurt or whole, unless relic="true")");
}

void validate_relic_effect(const Effect& effect, const xml::Element& element) {
    if (effect.trigger == Trigger::Taken || effect.trigger == Trigger::Used)
        element.require("on").throw_expected("a trigger for relics, such as kill or held");
    if (effect.trigger == Trigger::Held && effect.condition != Condition::Always)
        element.require("if").throw_expected(R"(always, when on="held")");
    if ((effect.trigger == Trigger::Held) != (effect.action == Action::Grant))
        throw InputError(element.where(), R"(on="held" and do="grant" must be used together)");
}

bool is_perk_of_a_piece(Perk perk) {
    return perk == Perk::Pierce || perk == Perk::LootDamage || perk == Perk::BankDamage ||
           perk == Perk::DragDamage || perk == Perk::WorthDamage || perk == Perk::KillGold;
}

// A curse is a percentage below zero. The other perks have no meaning there.
bool can_be_negative(Perk perk) {
    constexpr std::array kPerks{Perk::RunSpeed,   Perk::GunDamage,  Perk::LootDamage,
                                Perk::BankDamage, Perk::DragDamage, Perk::DamageTaken,
                                Perk::Healing,    Perk::DragSpeed,  Perk::PileSpeed,
                                Perk::DrawRate,   Perk::Bounty};
    return std::find(kPerks.begin(), kPerks.end(), perk) != kPerks.end();
}

std::optional<std::int32_t> find_count(const xml::Element& element, std::string_view attribute) {
    const std::optional<Value> value = element.find(attribute);
    return value ? std::optional(value->as_int(1)) : std::nullopt;
}

void read_effect_filters(Effect& effect, const xml::Element& element, const Rules& rules) {
    effect.every = element.as_int("every", 1, 1);
    effect.with = find_id(element, "with", rules.items);
    if (effect.trigger == Trigger::Swing) effect.min_pieces = element.as_int("least_pieces", 0);
    if (effect.trigger == Trigger::Held) return;
    effect.cooldown_ticks = element.as_int("cooldown_ticks", 0);
    effect.max_per_tick = find_count(element, "most_per_tick");
}

void read_perk(Effect& effect, const xml::Element& element) {
    effect.perk = static_cast<Perk>(element.require("perk").as_choice(kPerkNames));
    effect.amount =
        element.as_int("amount", 1, can_be_negative(effect.perk) ? -kMaxAmount : 1, kMaxAmount);
    if (effect.with && !is_perk_of_a_piece(effect.perk)) {
        element.require("perk").throw_expected(
            R"(pierce, loot_damage, bank_damage, drag_damage, worth_damage or kill_gold, when "with" is set)");
    }
}

// Reads the attributes that only some actions have, so that any other is reported as unknown.
void read_action(Effect& effect, const xml::Element& element, const Rules& rules,
                 std::int32_t max_amount) {
    const auto is = [&](auto... actions) { return ((effect.action == actions) || ...); };
    if (is(Action::Shoot, Action::Throw))
        effect.projectile = rules.projectiles.require(element.require("projectile"));
    if (is(Action::Shoot, Action::Launch))
        effect.spread_degrees = read_degrees(element, "spread_degrees");
    if (is(Action::Drop, Action::Launch, Action::Fling))
        effect.item = rules.items.require(element.require("item"));
    if (is(Action::Drop, Action::Launch)) effect.limit = find_count(element, "most_nearby");
    if (is(Action::Interest)) effect.limit = element.require("most_gold").as_int(1);
    if (is(Action::Fling)) effect.radius = element.require("radius").as_float(0.0f, kDistanceLimit);
    if (is(Action::Ignite, Action::Afflict)) effect.radius = read_length(element, "radius");
    if (is(Action::Afflict)) {
        element.require("status");
        effect.status = read_status_effect(element);
    } else if (is(Action::Grant)) {
        read_perk(effect, element);
    } else if (!is(Action::Throw)) {
        effect.amount = element.as_int("amount", 1, 1,
                                       is(Action::Shoot, Action::Launch) ? kMaxAtOnce : max_amount);
    }
}

}  // namespace

Effect read_effect(const xml::Element& element, const Rules& rules, EffectOwner owner) {
    Effect effect{.trigger = static_cast<Trigger>(element.require("on").as_choice(kTriggerNames)),
                  .condition = read_enum(element, "if", kConditionNames, Condition::Always),
                  .action = static_cast<Action>(element.require("do").as_choice(kActionNames))};
    if (owner == EffectOwner::Item) {
        validate_item_effect(effect, element);
    } else {
        validate_relic_effect(effect, element);
        read_effect_filters(effect, element, rules);
    }
    if (owner == EffectOwner::Relic) effect.rank = element.as_int("rank", 1, 1, kMaxRelicRank);
    read_action(effect, element, rules, owner == EffectOwner::Item ? kMaxCount : kMaxAmount);
    return effect;
}

}  // namespace gg
