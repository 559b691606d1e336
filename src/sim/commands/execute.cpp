#include "sim/commands/execute.hpp"

#include "content/limits.hpp"
#include "sim/combat/damage.hpp"
#include "sim/jobs/jobs.hpp"
#include "sim/jobs/tombs.hpp"
#include "sim/loot/bag.hpp"
#include "sim/loot/flight.hpp"
#include "sim/loot/goods.hpp"
#include "sim/loot/pickup.hpp"
#include "sim/loot/spawning.hpp"
#include "sim/players/inventory.hpp"
#include "sim/players/movement.hpp"
#include "sim/players/weapon_slots.hpp"
#include "sim/runs/seats.hpp"
#include "sim/runs/stalls.hpp"
#include "sim/wiring/wiring.hpp"
#include "sim/world/chests.hpp"
#include "sim/world/ground.hpp"
#include "sim/world/placement.hpp"

namespace gg {
namespace {

struct CommandTarget {
    Game& game;
    Scene& scene;
    LevelContext& context;
    Events& events;

    template <class PlayerCommand>
    Player& player_of(const PlayerCommand& command) const {
        return scene.players.at(command.player);
    }
};

struct PlayerCommandExecutor : CommandTarget {
    void operator()(const UseSlot& use) const {
        use_slot(scene, context.rules, player_of(use), use.slot, events);
    }

    void operator()(const DropFromSlot& drop) const {
        drop_from_slot(scene, context, player_of(drop), drop.slot, drop.count, events);
    }

    void operator()(const MoveSlot& move) const {
        if (player_of(move).alive())
            move_slot(player_of(move).bag, move.from, move.to, context.rules);
    }

    void operator()(const SplitSlot& split) const {
        if (player_of(split).alive()) split_slot(player_of(split).bag, split.slot, split.count);
    }

    void operator()(const KeepGold& keep) const { player_of(keep).keep = keep.amount; }

    void operator()(const SellGood& sale) const {
        if (can_sell_goods(scene))
            sell_good(scene, context.rules, player_of(sale), sale.slot, events);
    }

    void operator()(const PickUpPile& request) const {
        Player& player = player_of(request);
        pick_up_pile(scene, context.rules, player, events);
        player.pile = {};
        player.wind_up_ticks = 0;
    }

    void operator()(const DropOut& leaving) const {
        drop_out(game, context, leaving.player, events);
    }

    void operator()(const DropIn& joining) const { drop_in(game, context, joining, events); }

    void operator()(const MarkSpot& mark) const {
        events.emplace_back(SpotMarked{mark.player, clamped(mark.position, context.level.bounds)});
    }

    void operator()(const SetMachine& seat) const { player_of(seat).machine = seat.machine; }
};

struct DebugCommandExecutor : CommandTarget {
    void operator()(const Teleport& teleport) const {
        Player& player = player_of(teleport);
        set_player_position(player, nearest_standing_point(context, teleport.position));
        if (player.controls.aim) aim_at(player, player.aim_point);
        scene.path_targets = {};
    }

    void operator()(const TurnPlayer& turn) const { aim_at(player_of(turn), turn.toward); }

    void operator()(const SetStat& set) const {
        const Tuning& tuning = context.rules.tuning;
        Player& player = player_of(set);
        switch (set.stat) {
            case Stat::Hp:
                if (set.value == 0 && player.alive()) kill_player(player, events);
                player.hp = std::min(set.value, player.max_hp);
                if (player.alive()) player.killer.reset();
                if (!player.alive()) drop_all_weapons(scene, context, player, events);
                break;
            case Stat::Shield:
                player.shield = std::min(set.value, tuning.player.max_shield);
                break;
            case Stat::Fuel:
                player.fuel = std::min(set.value, tuning.jetpack.max_fuel);
                break;
            case Stat::Coins:
                player.coins = std::min(set.value, tuning.taking.max_coins);
                break;
            case Stat::Slots:
                resize_bag(scene, context, player, std::min(set.value, tuning.taking.bag_slots),
                           events);
                break;
        }
    }

    void operator()(const Give& gift) const {
        give_item(scene, context.rules, player_of(gift), gift.item, gift.count);
    }

    void operator()(const PlaceObject& place) const {
        place_object(scene, context, place.thing);
        settle_wiring(scene, context);
    }

    void operator()(const ChooseRelic& choice) const {
        if (Stall* const stall = find_stall(scene, StallList::Choices, choice.relic))
            use_stall(scene, context, player_of(choice), *stall, events);
    }

    void operator()(const BuyWare& purchase) const {
        if (Stall* const stall = find_stall(scene, StallList::Shop, purchase.ware))
            use_stall(scene, context, player_of(purchase), *stall, events);
    }

    void operator()(const ChooseJob& choice) const {
        if (Stall* const stall = find_stall(scene, StallList::Jobs, choice.job))
            use_stall(scene, context, player_of(choice), *stall, events);
    }

    void operator()(const AssignJob& order) const { assign_job(game, context.rules, order.job); }

    void operator()(const TossLoot& toss) const {
        toss_loot(scene, context, make_stack(scene, context.rules, toss.item, toss.count),
                  {toss.position, toss.velocity, 0.0f, toss.vz});
    }

    void operator()(const KickLoot& kick) const {
        Loot* const loot = scene.loot[kick.item.index].find(kick.loot);
        if (!loot || !loot->is_free()) return;
        wake_loot(scene, *loot);
        loot->motion = LootMotion::Loose;
        loot->velocity = clamp_length(kick.velocity, kSpeedLimit);
        loot->vz = std::clamp(kick.vz, 0.0f, kSpeedLimit);
    }

    void operator()(const ClearLoot& clear) const {
        for_each_loot(scene, [&](Loot& loot) {
            if (!clear.id || loot.id == *clear.id) destroy_loot(scene, loot, events);
        });
    }

    void operator()(const RemoveWall& removal) const {
        remove_walls_at(scene, context, removal.position);
    }

    void operator()(const OpenChest& open) const {
        for (Chest& chest : scene.chests) {
            if (chest.id == open.id) open_chest(scene, context, chest, player_of(open), events);
        }
        for (Tomb& tomb : scene.tombs) {
            if (tomb.id == open.id) open_tomb(tomb, player_of(open));
        }
    }

    void operator()(const GoToMap& go) const {
        if (scene.outcome == Outcome::Playing) scene.departure = {go.map, go.start};
    }

    void operator()(const SetKnob& turn) const {
        const KnobRange range = knob_range(turn.knob);
        scene.knobs[static_cast<std::size_t>(turn.knob)] =
            std::clamp(turn.value, range.min, range.max);
    }
};

template <class Executor, class AnyCommand>
void execute_with(const Executor& executor, const AnyCommand& command) {
    const std::vector<Player>& players = executor.scene.players;
    std::visit(
        [&](const auto& choice) {
            if constexpr (requires { choice.player; }) {
                const bool has_seat = choice.player >= 0 && choice.player < std::ssize(players);
                if (!has_seat || players[choice.player].absent()) return;
            }
            executor(choice);
        },
        command);
}

}  // namespace

void execute_command(Game& game, LevelContext& context, const Command& command, Events& events) {
    const CommandTarget target{game, game.scene, context, events};
    if (const auto* const player_command = std::get_if<PlayerCommand>(&command)) {
        execute_with(PlayerCommandExecutor{target}, *player_command);
    } else {
        execute_with(DebugCommandExecutor{target}, std::get<DebugCommand>(command));
    }
    // A command may have added or moved anything.
    context.index.invalidate_all();
}

}  // namespace gg
